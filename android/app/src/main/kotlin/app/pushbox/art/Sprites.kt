package app.pushbox.art

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Paint
import android.graphics.Path
import android.util.LruCache
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.core.graphics.createBitmap
import uniffi.pushbox_core.App
import uniffi.pushbox_core.Figure
import uniffi.pushbox_core.Segment

val LocalSprites = staticCompositionLocalOf<Sprites> { error("No sprites were provided") }

/** The core's vector art under one look, rasterised once for each size. */
class Sprites(private val app: App) {
    private val figures = HashMap<Int, List<Figure>>()
    private val rasters = object : LruCache<Long, Bitmap>(BUDGET) {
        override fun sizeOf(key: Long, value: Bitmap) = value.byteCount
    }

    fun raster(sprite: Int, side: Int): Bitmap {
        val key = sprite.toLong() shl 32 or side.toLong()
        return rasters[key] ?: rasterise(sprite, side.coerceAtLeast(1)).also { rasters.put(key, it) }
    }

    /** Paints stamps in cells of this size, leaving out those that the canvas would clip. */
    fun stamp(canvas: Canvas, stamps: ByteArray, left: Int, top: Int, cell: Int, width: Int, height: Int) {
        fun byte(index: Int) = stamps[index].toInt() and 0xff
        for (index in stamps.indices step 4) {
            val x = left + byte(index + 2) * cell
            val y = top + byte(index + 3) * cell
            if (x > -cell && y > -cell && x < width && y < height) {
                canvas.drawBitmap(raster(byte(index) or (byte(index + 1) shl 8), cell), x.toFloat(), y.toFloat(), null)
            }
        }
    }

    private fun rasterise(sprite: Int, side: Int): Bitmap {
        val bitmap = createBitmap(side, side)
        val canvas = Canvas(bitmap)
        val paint = Paint(Paint.ANTI_ALIAS_FLAG).apply {
            strokeCap = Paint.Cap.ROUND
            strokeJoin = Paint.Join.ROUND
        }
        for ((outline, colour, stroke) in figures.getOrPut(sprite) { app.figures(sprite) }) {
            paint.color = Color.argb(colour.alpha, colour.red, colour.green, colour.blue)
            paint.style = if (stroke > 0f) Paint.Style.STROKE else Paint.Style.FILL
            paint.strokeWidth = stroke * side
            canvas.drawPath(path(outline, side), paint)
        }
        return bitmap
    }

    /** The points are scaled, not the canvas: curves in a unit square would be flattened coarsely. */
    private fun path(outline: List<Segment>, side: Int) = Path().apply {
        for (segment in outline) {
            when (segment) {
                is Segment.MoveTo -> moveTo(segment.x * side, segment.y * side)

                is Segment.LineTo -> lineTo(segment.x * side, segment.y * side)

                is Segment.CurveTo -> with(segment) {
                    cubicTo(x1 * side, y1 * side, x2 * side, y2 * side, x * side, y * side)
                }

                is Segment.ClosePath -> close()
            }
        }
    }

    private companion object {
        /** In bytes: a few screens' worth, so that the sizes a pinch passes through are let go. */
        const val BUDGET = 32 shl 20
    }
}
