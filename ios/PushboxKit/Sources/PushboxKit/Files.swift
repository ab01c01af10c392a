// Files on their way into and out of the app.

import Foundation
import PushboxCore

public enum Files {
    /// Reads one byte more than the core accepts at most, so that it can tell a file is too large.
    public static func read(_ url: URL) -> Event {
        do {
            let file = try FileHandle(forReadingFrom: url)
            defer { try? file.close() }
            let bytes = try file.read(upToCount: Int(largestFile()) + 1)
            return .opened(name: url.lastPathComponent, bytes: bytes ?? Data())
        } catch {
            return .failed(details: error.localizedDescription)
        }
    }

    /// A file sent by another app may be a copy that the system made in `inbox`, where it would
    /// stay for ever. Any other file is the player's own, and is left alone.
    public static func discard(_ url: URL, ifIn inbox: URL) {
        let folder = url.deletingLastPathComponent().resolvingSymlinksInPath()
        if folder.path == inbox.resolvingSymlinksInPath().path {
            try? FileManager.default.removeItem(at: url)
        }
    }

    /// Writes a file for the share sheet, in a folder of its own that the system clears in time.
    static func offer(_ bytes: Data, as name: String) throws -> URL {
        let folder = FileManager.default.temporaryDirectory.appending(component: UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let file = folder.appending(component: name)
        try bytes.write(to: file)
        return file
    }
}
