// Names the keys of a keyboard or D-pad as the core does.

package app.pushbox.system

import android.view.KeyEvent
import uniffi.pushbox_core.Keystroke

/** Null for a key that is the system's business. */
fun KeyEvent.keystroke(): Keystroke? = when (keyCode.takeUnless { isCtrlPressed || isMetaPressed }) {
    null -> null

    KeyEvent.KEYCODE_DPAD_LEFT -> Keystroke.Left

    KeyEvent.KEYCODE_DPAD_UP -> Keystroke.Up

    KeyEvent.KEYCODE_DPAD_RIGHT -> Keystroke.Right

    KeyEvent.KEYCODE_DPAD_DOWN -> Keystroke.Down

    KeyEvent.KEYCODE_ENTER, KeyEvent.KEYCODE_NUMPAD_ENTER, KeyEvent.KEYCODE_DPAD_CENTER -> Keystroke.Enter

    KeyEvent.KEYCODE_ESCAPE -> Keystroke.Escape

    KeyEvent.KEYCODE_DEL -> Keystroke.Backspace

    KeyEvent.KEYCODE_PAGE_UP -> Keystroke.PageUp

    KeyEvent.KEYCODE_PAGE_DOWN -> Keystroke.PageDown

    // A dead key's character is negative, and Tab's is below a space.
    else -> unicodeChar.takeIf { it >= ' '.code }?.let { Keystroke.Typed(String(Character.toChars(it))) }
}

val Keystroke.isArrow: Boolean
    get() = this in listOf(Keystroke.Left, Keystroke.Up, Keystroke.Right, Keystroke.Down)
