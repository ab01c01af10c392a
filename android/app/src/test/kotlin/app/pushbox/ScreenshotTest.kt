package app.pushbox

import android.app.UiModeManager
import app.pushbox.support.Phone
import app.pushbox.support.checkout
import app.pushbox.support.cutOffTexts
import app.pushbox.support.journeysIn
import app.pushbox.support.play
import app.pushbox.support.screenshot
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config

/** Tours every screen on each kind of phone, and saves its picture in `target/screenshots/`. */
@RunWith(ParameterizedRobolectricTestRunner::class)
@Config(sdk = [36])
class ScreenshotTest(private val kind: String, private val tour: String) {
    @get:Rule val phone = Phone()

    @Test fun noTextIsCutOff() {
        RuntimeEnvironment.setQualifiers(KINDS.getValue(kind))
        if (kind == "large-text") RuntimeEnvironment.setFontScale(2f)
        if (kind == "contrast") {
            shadowOf(phone.application.getSystemService(UiModeManager::class.java)).setContrast(1f)
        }
        phone.launch()
        val cutOff = mutableListOf<String>()
        phone.play(tours.resolve("$tour.journey")) { name ->
            phone.screenshot(kind, name)
            cutOff += phone.cutOffTexts().map { "$name: $it" }
        }
        assertEquals(emptyList<String>(), cutOff)
    }

    companion object {
        private const val SMALL = "w360dp-h640dp-port"
        private const val LARGE = "w411dp-h891dp-port"
        private val KINDS = mapOf(
            "small-light" to "en-$SMALL-notnight-hdpi",
            "small-dark" to "en-$SMALL-night-hdpi",
            "large-light" to "en-$LARGE-notnight-hdpi",
            "large-dark" to "en-$LARGE-night-hdpi",
            "landscape-light" to "en-w891dp-h411dp-land-notnight-hdpi",
            "landscape-dark" to "en-w640dp-h360dp-land-night-hdpi",
            "chinese" to "zh-rCN-$LARGE-notnight-hdpi",
            "large-text" to "en-$SMALL-notnight-hdpi",
            "contrast" to "en-$LARGE-notnight-hdpi",
        )
        private val tours = checkout.resolve("android/app/src/test/tours")

        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0} {1}")
        fun cases() = KINDS.keys.flatMap { kind -> journeysIn(tours).map { arrayOf(kind, it) } }
    }
}
