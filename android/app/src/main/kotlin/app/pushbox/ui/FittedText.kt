// Text for places whose size must not depend on what they say.

package app.pushbox.ui

import androidx.compose.foundation.text.BasicText
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.foundation.text.modifiers.TextAutoSizeLayoutScope
import androidx.compose.material3.LocalContentColor
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.takeOrElse
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.TextUnit
import androidx.compose.ui.unit.dp

/** Shrinks from its style's size until it fits. Only a very long title runs out of sizes, and ends in dots. */
@Composable
fun FittedText(text: String, style: TextStyle, modifier: Modifier = Modifier, lines: Int = 1) {
    BasicText(
        text,
        modifier,
        style.copy(color = style.color.takeOrElse { LocalContentColor.current }),
        overflow = TextOverflow.Ellipsis,
        // A single word is shrunk rather than broken.
        maxLines = if (text.all { it in '!'..'~' }) 1 else lines,
        autoSize = Shrinking(style.fontSize),
    )
}

/** Compose's own search takes several layouts even for text that fits, and lets a single line be too tall. */
private data class Shrinking(val largest: TextUnit) : TextAutoSize {
    override fun TextAutoSizeLayoutScope.getFontSize(constraints: Constraints, text: AnnotatedString): TextUnit {
        val smallest = 8.dp.toSp()
        val sizes = generateSequence(largest) { it * 0.93f }.takeWhile { it > smallest }
        return sizes.find { size ->
            performLayout(constraints, text, size).run { !didOverflowHeight && !isLineEllipsized(lineCount - 1) }
        } ?: smallest
    }
}

/** A height of which one part grows with the system's text size. */
@Composable
fun roomFor(text: Dp, rest: Dp): Dp = rest + text * LocalDensity.current.fontScale.coerceAtLeast(1f)
