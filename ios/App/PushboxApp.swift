// Where the app starts.

import PushboxCore
import PushboxKit
import SwiftUI

@main
struct PushboxApp: SwiftUI.App {
    private let model: AppModel
    private let art: Art

    init() {
        setLogSink(sink: SystemLog())
        model = AppModel(
            folder: URL.applicationSupportDirectory.appending(component: "Pushbox"),
            preferences: Preferences(),
            device: Phone(),
            time: SystemTime()
        )
        art = Art(model: model, painter: Painter())
    }

    var body: some Scene {
        WindowGroup {
            RootView()
                .environment(model)
                .environment(art)
        }
    }
}
