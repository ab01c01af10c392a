// What only the phone can do, and the core's effects turned into it.

import Foundation
import PushboxCore

@MainActor
public protocol Device: AnyObject {
    /// Empty if the clipboard has no text.
    var clipboard: String { get set }
    /// Answers with `Files.read`, or not at all if the player cancels.
    func pickFile(answer: @escaping @MainActor (Event) -> Void)
    func share(file: URL)
    func save(file: URL)
    func share(text: String)
    func vibrate(_ haptic: Haptic)
    func play(sound: Int32)
    func announce(_ text: String)
}

extension Device {
    func perform(_ effect: Effect, answer: @escaping @MainActor (Event) -> Void) {
        do {
            switch effect {
            case .pickFile: pickFile(answer: answer)
            // iOS tells a file's type by the end of its name.
            case .shareFile(let name, _, let bytes): share(file: try Files.offer(bytes, as: name))
            case .saveFile(let name, _, let bytes): save(file: try Files.offer(bytes, as: name))
            case .shareText(let text): share(text: text)
            case .copyText(let text): clipboard = text
            case .paste: answer(.pasted(text: clipboard))
            case .vibrate(let haptic): vibrate(haptic)
            case .playSound(let sound): play(sound: sound)
            case .announce(let text): announce(text)
            }
        } catch {
            answer(.failed(details: error.localizedDescription))
        }
    }
}
