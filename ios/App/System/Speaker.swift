// Plays the core's sounds, away from the main thread since starting one can take several frames.

import AVFoundation
import PushboxCore

actor Speaker {
    private var players: [Int32: AVAudioPlayer] = [:]

    func play(_ sound: Int32) {
        if players.isEmpty {
            // Ambient sound obeys the silent switch, and lets the player's music go on.
            try? AVAudioSession.sharedInstance().setCategory(.ambient)
        }
        if players[sound] == nil {
            players[sound] = try? AVAudioPlayer(data: soundClip(sound: sound))
        }
        guard let player = players[sound] else { return }
        player.currentTime = 0
        _ = player.play()
    }
}
