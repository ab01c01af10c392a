// A prompt over the screen. It is drawn in the same window, so that keys and system bars stay as they are.

package app.pushbox.ui

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.tween
import androidx.compose.foundation.background
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.CircularProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalFocusManager
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.dismiss
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.pushbox.LocalCore
import app.pushbox.art.Picture
import uniffi.pushbox_core.Busy
import uniffi.pushbox_core.Command
import uniffi.pushbox_core.Emphasis
import uniffi.pushbox_core.Event
import uniffi.pushbox_core.Prompt
import uniffi.pushbox_core.PromptStyle

@Composable
fun PromptSheet(prompt: Prompt, wide: Boolean, animated: Boolean) {
    val core = LocalCore.current
    val arrival = remember { Animatable(if (animated) 0f else 1f) }
    LaunchedEffect(Unit) { arrival.animateTo(1f, tween(200)) }
    val outcome = prompt.style == PromptStyle.OUTCOME

    Box(
        Modifier
            .fillMaxSize()
            .graphicsLayer { alpha = arrival.value }
            .background(Color.Black.copy(alpha = if (outcome) 0f else 0.45f))
            // The player who has just won may still be tapping the board.
            .pointerInput(outcome) { detectTapGestures { if (!outcome || !arrival.isRunning) core.send(Event.Back) } }
            .windowInsetsPadding(screenEdges.only(WindowInsetsSides.Top + WindowInsetsSides.Horizontal))
            .imePadding()
            .graphicsLayer { translationY = (1 - arrival.value) * 48.dp.toPx() },
    ) {
        val sheet = Modifier.pointerInput(Unit) { detectTapGestures {} }.testTag("prompt:${prompt.name}").semantics {
            paneTitle = prompt.title
            dismiss { true.also { core.send(Event.Back) } }
        }
        val floating = Modifier.safeDrawingPadding()
        val card = Modifier.card(shape = MaterialTheme.shapes.large).then(sheet)
        when {
            prompt.style == PromptStyle.QUESTION -> {
                val place = floating.align(Alignment.Center).padding(20.dp, 8.dp).widthIn(max = 460.dp)
                Contents(prompt, wide, place.then(card), margin = 16.dp)
            }

            // Beside the board, which stays in sight.
            outcome && wide -> {
                val place = floating.padding(4.dp).widthIn(max = 300.dp).fillMaxSize()
                Contents(prompt, wide, place.then(card), margin = 16.dp)
            }

            else -> Dock(Modifier.align(Alignment.BottomCenter).padding(top = 16.dp).then(sheet)) {
                Contents(prompt, wide, Modifier, margin = 10.dp)
            }
        }
    }
}

@Composable
private fun Contents(prompt: Prompt, wide: Boolean, modifier: Modifier, margin: Dp) {
    Column(
        modifier.fillMaxWidth().verticalScroll(rememberScrollState()).padding(margin),
        Arrangement.spacedBy(12.dp, Alignment.CenterVertically),
    ) {
        Column(verticalArrangement = Arrangement.spacedBy(4.dp)) { Words(prompt) }
        if (prompt.stats.isNotEmpty()) {
            Column(Modifier.background(colours.primaryContainer, MaterialTheme.shapes.medium)) {
                prompt.stats.chunked(if (prompt.stats.size > 4) 3 else 4).forEach { Stats(it, large = true) }
            }
        }
        when (val busy = prompt.busy) {
            is Busy.Idle -> Unit
            is Busy.Spinning -> CircularProgressIndicator(Modifier.align(Alignment.CenterHorizontally))
            is Busy.Advancing -> ProgressBar(busy.done)
        }
        Controls(prompt, wide)
    }
}

@Composable
private fun Words(prompt: Prompt) {
    val outcome = prompt.style == PromptStyle.OUTCOME
    val inset = Modifier.padding(horizontal = 6.dp).fillMaxWidth()
    val align = if (outcome) TextAlign.Center else TextAlign.Start
    prompt.picture?.let { Picture(it, Modifier.fillMaxWidth().height(if (it.rows == 1) 52.dp else 112.dp)) }
    if (prompt.title.isNotEmpty()) {
        Text(
            prompt.title,
            inset.semantics { heading() },
            if (outcome) colours.primary else colours.onSurface,
            textAlign = align,
            style = if (outcome) MaterialTheme.typography.headlineMedium else MaterialTheme.typography.titleLarge,
        )
    }
    if (prompt.text.isNotEmpty()) {
        val alone = prompt.title.isEmpty()
        val tint = if (alone) colours.onSurface else colours.onSurfaceVariant
        Text(prompt.text, inset.padding(vertical = if (alone) 8.dp else 0.dp), tint, textAlign = align)
    }
}

/** The focus starts in the first field or, for a player with a keyboard, on the command to press. */
@Composable
private fun Controls(prompt: Prompt, wide: Boolean) {
    val core = LocalCore.current
    val focusManager = LocalFocusManager.current
    val start = remember { FocusRequester() }
    val primary = prompt.commands.find { it.emphasis == Emphasis.PRIMARY }
    val first = primary ?: prompt.commands.find { it.emphasis != Emphasis.DANGER }
    fun Modifier.startingAt(command: Command) =
        if (prompt.fields.isEmpty() && command == first) focusRequester(start) else this
    LaunchedEffect(Unit) {
        val focused = (prompt.fields.isNotEmpty() || first != null) && start.requestFocus()
        if (!focused) focusManager.clearFocus()
    }

    prompt.fields.forEachIndexed { index, field ->
        val done = { if (primary?.enabled == true) core.press(primary.id) }
        val modifier = if (index == 0) Modifier.focusRequester(start) else Modifier
        key(field.id) { TextField(prompt.key, field, modifier, done.takeIf { index == prompt.fields.lastIndex }) }
    }
    if (prompt.commands.isEmpty()) return
    if (prompt.style == PromptStyle.MENU) {
        Column {
            for (line in prompt.commands.chunked(if (wide) 2 else 1)) {
                Row { line.forEach { MenuButton(it, Modifier.weight(1f).startingAt(it)) } }
            }
        }
        return
    }
    // At the end of a game, the way on has a line to itself, nearest the thumb.
    val alone = primary.takeIf { prompt.style == PromptStyle.OUTCOME }
    Column(verticalArrangement = Arrangement.spacedBy(8.dp)) {
        Lines(8.dp) { prompt.commands.filter { it != alone }.forEach { Button(it, Modifier.startingAt(it)) } }
        alone?.let { Button(it, Modifier.fillMaxWidth().startingAt(it)) }
    }
}
