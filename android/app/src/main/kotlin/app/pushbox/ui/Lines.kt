package app.pushbox.ui

import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.layout.Placeable
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp

/** Sets buttons in lines that they stretch to fill. Weights in a `FlowRow` would squeeze the longer labels. */
@Composable
fun Lines(gap: Dp, modifier: Modifier = Modifier, content: @Composable () -> Unit) {
    Layout(content, modifier) { buttons, constraints ->
        val space = gap.roundToPx()
        val width = constraints.maxWidth
        val natural = buttons.associateWith { minOf(it.maxIntrinsicWidth(Constraints.Infinity), width) }
        fun spare(line: List<Measurable>) = width + space - line.sumOf { natural.getValue(it) + space }

        val lines = mutableListOf<List<Measurable>>()
        for (button in buttons) {
            val longer = lines.lastOrNull()?.plus(button)
            if (longer != null && spare(longer) >= 0) lines[lines.lastIndex] = longer else lines += listOf(button)
        }
        val measured = lines.map { line ->
            val equal = (width + space) / line.size - space
            val alike = line.all { natural.getValue(it) <= equal }
            line.map {
                it.measure(Constraints.fixedWidth(if (alike) equal else natural.getValue(it) + spare(line) / line.size))
            }
        }
        val tops = measured.runningFold(0) { top, line -> top + line.maxOf(Placeable::height) + space }
        layout(width, maxOf(0, tops.last() - space)) {
            measured.zip(tops) { line, top ->
                line.fold(0) { left, button -> button.placeRelative(left, top).let { left + button.width + space } }
            }
        }
    }
}
