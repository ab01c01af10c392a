package app.pushbox.support

import android.media.SoundPool
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.shadows.ShadowSoundPool
import java.io.File
import java.util.concurrent.CopyOnWriteArrayList

/** Stands in for the phone's speaker, and keeps the files that it is asked to play. */
@Implements(SoundPool::class)
class Speaker : ShadowSoundPool() {
    private val loaded = mutableListOf<ByteArray>()

    @Implementation
    override fun load(path: String, priority: Int): Int = loaded.apply { add(File(path).readBytes()) }.size

    @Implementation
    fun play(sound: Int, left: Float, right: Float, priority: Int, loop: Int, rate: Float): Int {
        played += loaded[sound - 1]
        return played.size
    }

    companion object {
        val played = CopyOnWriteArrayList<ByteArray>()
    }
}
