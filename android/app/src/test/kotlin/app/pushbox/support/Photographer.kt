// Photographs a screen as it looks on each kind of phone.

package app.pushbox.support

import android.os.Build
import app.pushbox.system.surroundings
import org.robolectric.RuntimeEnvironment
import uniffi.pushbox_core.Event
import uniffi.pushbox_core.Surroundings

/**
 * Saves `target/screenshots/KIND/NAME.png` for each kind, and returns the texts that were cut off.
 * The phone must be the large one, upright, and is so again afterwards.
 */
fun Phone.photograph(name: String): List<String> {
    val cutOff = mutableListOf<String>()
    fun take(kind: String, alter: Surroundings.() -> Surroundings = { this }) {
        core.send(Event.Resume(activity.surroundings().alter()))
        settle()
        screenshot(kind, name)
        cutOff += cutOffTexts().map { "$kind/$name: $it" }
    }

    fun takeByDayAndNight(size: String) {
        take("$size-light")
        take("$size-dark") { copy(dark = true) }
    }

    if (Build.VERSION.SDK_INT < 36) {
        take("api-${Build.VERSION.SDK_INT}")
        return cutOff
    }
    takeByDayAndNight("large")
    take("chinese") { copy(language = "zh-Hans-CN") }
    take("contrast") { copy(highContrast = true) }
    change("w780dp-h360dp-land")
    takeByDayAndNight("landscape")
    change("w360dp-h640dp-port")
    takeByDayAndNight("small")
    RuntimeEnvironment.setFontScale(2f)
    change("port")
    take("large-text")
    RuntimeEnvironment.setFontScale(1f)
    change("w411dp-h891dp-port")
    return cutOff
}
