// A dialog or sheet over the screen, and the toast. Neither is presented by the system, which
// shows one thing at a time and may be busy with a file picker or a share sheet.

import PushboxCore
import PushboxKit
import SwiftUI
import UIKit

struct PromptView: View {
    let prompt: PushboxCore.Prompt
    @Environment(AppModel.self) private var model
    @Environment(Art.self) private var art
    @Environment(\.displayScale) private var scale
    @Environment(\.dynamicTypeSize) private var textSize
    @State private var hasArrived = false

    var body: some View {
        ZStack {
            Color.black.opacity(shade)
                .ignoresSafeArea()
                .contentShape(Rectangle())
                .onTapGesture { dismissByTap() }
                .accessibilityHidden(true)
            GeometryReader { room in sheet(in: room.size) }
                .padding(8)
        }
        .accessibilityElement(children: .contain)
        .accessibilityAddTraits(.isModal)
        .accessibilityAction(.escape) { model.send(.back) }
        .task { await arrive() }
    }

    private func arrive() async {
        try? await Task.sleep(nanoseconds: 300_000_000)
        hasArrived = true
        UIAccessibility.post(notification: .screenChanged, argument: nil)
    }

    private var isOutcome: Bool { prompt.style == .outcome }

    private var shade: Double {
        switch prompt.style {
        case .question, .menu: return 0.45
        case .outcome: return 0.01
        }
    }

    private var place: Alignment {
        switch prompt.style {
        case .question: return .center
        case .menu, .outcome: return .bottom
        }
    }

    /// A stray tap must not call off work under way, nor a game's last tap its celebration.
    private func dismissByTap() {
        if prompt.busy == .idle, hasArrived { model.send(.back) }
    }

    /// As tall as its contents, unless they must scroll.
    private func sheet(in room: CGSize) -> some View {
        let isBeside = isOutcome && room.width > room.height
        return ScrollView { contents.padding(16) }
            .scrollBounceBehavior(.basedOnSize)
            .frame(maxWidth: isBeside ? 300 : 460, maxHeight: room.height)
            .fixedSize(horizontal: false, vertical: true)
            .clipShape(RoundedRectangle(cornerRadius: 28))
            .card(model.look.card, radius: 28)
            .frame(
                maxWidth: .infinity, maxHeight: .infinity, alignment: isBeside ? .leading : place)
    }

    private var contents: some View {
        VStack(spacing: 12) {
            if let thumbnail = prompt.picture {
                picture(thumbnail)
            }
            words
            if !prompt.stats.isEmpty {
                StatsView(stats: prompt.stats, abreast: prompt.stats.count > 4 ? 3 : 4)
                    .padding(.vertical, 8)
                    .background(model.look.highlight.color, in: RoundedRectangle(cornerRadius: 16))
            }
            progress
            ForEach(prompt.fields, id: \.id) { field in
                FieldView(field: field, owner: prompt.key, isFirst: field == prompt.fields.first)
            }
            commands
        }
        .multilineTextAlignment(.center)
        .frame(maxWidth: .infinity)
    }

    private var words: some View {
        VStack(alignment: isOutcome ? .center : .leading, spacing: 8) {
            if !prompt.title.isEmpty {
                Text(prompt.title)
                    .font(isOutcome ? Font.title.weight(.black) : Font.title2.weight(.heavy))
                    .foregroundStyle(isOutcome ? model.look.accent.color : model.look.text.color)
                    .accessibilityAddTraits(.isHeader)
            }
            if !prompt.text.isEmpty {
                Text(prompt.text)
                    .foregroundStyle(
                        prompt.title.isEmpty ? model.look.text.color : model.look.muted.color)
            }
        }
        .multilineTextAlignment(isOutcome ? .center : .leading)
        .frame(maxWidth: .infinity, alignment: isOutcome ? .center : .leading)
        .padding(.horizontal, 6)
    }

    /// A row of stars needs less height than a board.
    private func picture(_ thumbnail: Thumbnail) -> some View {
        Image(uiImage: art.thumbnail(thumbnail, points: 260, scale: scale))
            .resizable()
            .scaledToFit()
            .frame(height: thumbnail.rows == 1 ? 52 : 112)
            .accessibilityHidden(true)
    }

    @ViewBuilder
    private var progress: some View {
        switch prompt.busy {
        case .idle: EmptyView()
        case .spinning: ProgressView()
        case .advancing(let done): ProgressView(value: Double(done))
        }
    }

    @ViewBuilder
    private var commands: some View {
        switch prompt.style {
        case .menu:
            VStack(spacing: 0) {
                ForEach(prompt.commands, id: \.id) { command in MenuButton(command: command) }
            }
        case .question, .outcome:
            VStack(spacing: 8) {
                ForEach(prompt.buttons(abreast: textSize > .xLarge ? 1 : 2), id: \.first?.id) {
                    line in
                    HStack(spacing: 8) {
                        ForEach(line, id: \.id) { command in WordButton(command: command) }
                    }
                }
            }
        }
    }
}

struct ToastView: View {
    let toast: Toast
    let isOverPrompt: Bool
    @Environment(AppModel.self) private var model

    /// It keeps clear of whatever is to be pressed, and only its own button takes touches.
    var body: some View {
        HStack(spacing: 0) {
            Text(toast.text)
                .font(.subheadline.weight(.medium))
                .foregroundStyle(model.look.surface.color)
                .padding(14)
                .allowsHitTesting(false)
            if let command = toast.command {
                SmallButton(command: command)
            }
        }
        .background {
            RoundedRectangle(cornerRadius: 16).fill(model.look.text.color).allowsHitTesting(false)
        }
        .frame(maxWidth: 440)
        .padding(EdgeInsets(top: 12, leading: 12, bottom: 110, trailing: 12))
        .frame(maxHeight: .infinity, alignment: isOverPrompt ? .top : .bottom)
    }
}
