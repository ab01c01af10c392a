package app.pushbox

import android.app.Application
import app.pushbox.system.Logcat
import app.pushbox.system.surroundings
import uniffi.pushbox_core.setLogSink

/** Keeps the one core of this process, which outlives any activity. */
open class PushboxApplication : Application() {
    private var started: Core? = null

    /** It starts at first use: another app may wake the process only to read a shared file. */
    val core: Core
        get() = started ?: run {
            setLogSink(Logcat)
            Core(filesDir, surroundings()).also { started = it }
        }

    override fun onTerminate() {
        started?.close()
        started = null
        super.onTerminate()
    }
}
