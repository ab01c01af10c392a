package app.pushbox

import android.os.Build
import app.pushbox.support.Phone
import app.pushbox.support.checkout
import app.pushbox.support.journeysIn
import app.pushbox.support.play
import app.pushbox.support.screenshot
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner

/** Plays by touch the journeys that the Rust and Swift tests play too. */
@RunWith(ParameterizedRobolectricTestRunner::class)
class JourneyTest(private val journey: String) {
    @get:Rule val phone = Phone()

    @Test fun playsToItsEnd() {
        phone.launch()
        phone.play(scripts.resolve("$journey.journey")) { phone.screenshot("journeys-api${Build.VERSION.SDK_INT}", it) }
    }

    companion object {
        private val scripts = checkout.resolve("tests/scripts")

        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0}")
        fun journeys() = journeysIn(scripts).map { arrayOf(it) }
    }
}
