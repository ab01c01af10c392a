// The stack of screens, what lies over it, and the system's news passed to the core.

import PushboxCore
import PushboxKit
import SwiftUI

struct RootView: View {
    @Environment(AppModel.self) private var model
    @Environment(\.scenePhase) private var scenePhase
    @Environment(\.colorScheme) private var colorScheme
    @Environment(\.colorSchemeContrast) private var contrast
    @Environment(\.accessibilityReduceMotion) private var reduceMotion
    @Environment(\.accessibilityVoiceOverEnabled) private var voiceOver

    var body: some View {
        layers
            .background { KeyCatcher(model: model, owner: model.keyboardOwner) }
            .fontDesign(.rounded)
            .tint(model.look.accent.color)
            .preferredColorScheme(forcedScheme)
            .onChange(of: preferences, initial: true) { model.adopt(preferences) }
            .onChange(of: scenePhase) { model.setForeground(scenePhase != .background) }
            .onOpenURL { url in
                Task { model.send(await Incoming.read(url)) }
            }
    }

    private var layers: some View {
        ZStack {
            stack.accessibilityHidden(model.prompt != nil)
            if let prompt = model.prompt {
                PromptView(prompt: prompt).id(prompt.key).zIndex(1)
            }
            if let toast = model.toast {
                ToastView(toast: toast, isOverPrompt: model.prompt != nil).zIndex(2)
            }
        }
        .animation(fade, value: model.prompt?.key)
        .animation(fade, value: model.toast)
    }

    private var stack: some View {
        NavigationStack(path: Bindable(model).path) {
            ScreenView(depth: 0)
                .navigationDestination(for: Int.self) { depth in
                    ScreenView(depth: depth)
                }
        }
        .id(model.refusedPops)
    }

    private var fade: Animation? {
        model.look.reducedMotion ? nil : Animation.easeOut(duration: 0.2)
    }

    private var forcedScheme: ColorScheme? {
        guard model.look.forced else { return nil }
        return model.look.dark ? ColorScheme.dark : ColorScheme.light
    }

    private var preferences: Preferences {
        Preferences(
            dark: colorScheme == .dark,
            highContrast: contrast == .increased,
            reducedMotion: reduceMotion,
            screenReader: voiceOver
        )
    }
}
