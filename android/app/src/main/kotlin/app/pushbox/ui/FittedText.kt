// Text for places whose size must not depend on what they say.

package app.pushbox.ui

import androidx.compose.foundation.text.BasicText
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.material3.LocalContentColor
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.takeOrElse
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp

/** Shrinks from its style's size until it fits. Only a very long title runs out of sizes, and ends in dots. */
@Composable
fun FittedText(text: String, style: TextStyle, modifier: Modifier = Modifier, lines: Int = 1) {
    val smallest = with(LocalDensity.current) { 8.dp.toSp() }
    BasicText(
        text,
        modifier,
        style.copy(color = style.color.takeOrElse { LocalContentColor.current }),
        overflow = TextOverflow.Ellipsis,
        // A single word is shrunk rather than broken.
        maxLines = if (text.all { it in '!'..'~' }) 1 else lines,
        autoSize = TextAutoSize.StepBased(smallest, style.fontSize, stepSize = 0.5.sp),
    )
}

/** A height of which one part grows with the system's text size. */
@Composable
fun roomFor(text: Dp, rest: Dp): Dp = rest + text * LocalDensity.current.fontScale.coerceAtLeast(1f)
