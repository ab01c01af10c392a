// The system's settings, as the core is told of them.

import Foundation
import PushboxCore

public struct Preferences: Equatable, Sendable {
    public var language: String
    public var dark: Bool
    public var highContrast: Bool
    public var reducedMotion: Bool
    public var screenReader: Bool

    public init(
        language: String = Locale.preferredLanguages.first ?? "en",
        dark: Bool = false,
        highContrast: Bool = false,
        reducedMotion: Bool = false,
        screenReader: Bool = false
    ) {
        self.language = language
        self.dark = dark
        self.highContrast = highContrast
        self.reducedMotion = reducedMotion
        self.screenReader = screenReader
    }

    func resume() -> Event {
        let date = Date()
        let surroundings = Surroundings(
            language: language,
            dark: dark,
            highContrast: highContrast,
            reducedMotion: reducedMotion,
            screenReader: screenReader,
            unixSeconds: Int64(date.timeIntervalSince1970),
            utcOffsetSeconds: Int32(TimeZone.autoupdatingCurrent.secondsFromGMT(for: date))
        )
        return .resume(surroundings: surroundings)
    }
}
