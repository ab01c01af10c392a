// The clock that the core is given, and the alarms that it and held keys need.

public enum Alarm: Sendable {
    case wake
    case keyRepeat
}

@MainActor
public protocol Timekeeper: AnyObject {
    /// Milliseconds that never run backwards.
    var now: Int64 { get }
    /// Replaces the alarm's earlier setting.
    func set(_ alarm: Alarm, after milliseconds: Int32, action: @escaping @MainActor () -> Void)
    func cancel(_ alarm: Alarm)
}

@MainActor
public final class SystemTime: Timekeeper {
    private let start = ContinuousClock.now
    private var alarms: [Alarm: Task<Void, Never>] = [:]

    public init() {}

    public var now: Int64 {
        Int64((ContinuousClock.now - start) / Duration.milliseconds(1))
    }

    public func set(
        _ alarm: Alarm, after milliseconds: Int32, action: @escaping @MainActor () -> Void
    ) {
        cancel(alarm)
        alarms[alarm] = Task {
            try? await Task.sleep(nanoseconds: UInt64(max(milliseconds, 0)) * 1_000_000)
            if !Task.isCancelled { action() }
        }
    }

    public func cancel(_ alarm: Alarm) {
        alarms.removeValue(forKey: alarm)?.cancel()
    }
}
