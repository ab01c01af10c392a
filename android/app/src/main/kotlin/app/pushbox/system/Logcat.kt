package app.pushbox.system

import android.util.Log
import uniffi.pushbox_core.LogLevel
import uniffi.pushbox_core.LogSink

/** Passes the core's log to logcat, under the tag `Pushbox`. */
object Logcat : LogSink {
    override fun write(level: LogLevel, text: String) {
        val priority = when (level) {
            LogLevel.ERROR -> Log.ERROR
            LogLevel.WARNING -> Log.WARN
            LogLevel.INFO -> Log.INFO
            LogLevel.DEBUG -> Log.DEBUG
        }
        Log.println(priority, "Pushbox", text)
    }
}
