package io.github.doodleraster.devices;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Shaders;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * One port of the effect, right or wrong, drawing one scene.
 *
 * @param name names its files in a recording
 * @param meant the scene that it claims to draw
 * @param drawn the scene that its host code sets up
 * @param edit how its shaders differ from the shipped ones
 * @param readback what its host code does to each {@code 0xAARRGGBB} pixel that it reads
 * @param reversesRows whether its host code takes the first row that it reads for the top one
 */
record Port(
    String name,
    Scene meant,
    Scene drawn,
    UnaryOperator<Glsl> edit,
    IntUnaryOperator readback,
    boolean reversesRows) {

  /** The shipped shaders, used rightly. */
  static Port of(String name, Scene scene) {
    return new Port(name, scene, scene, glsl -> glsl, pixel -> pixel, false);
  }

  Port editing(UnaryOperator<Glsl> next) {
    return new Port(
        name, meant, drawn, glsl -> next.apply(edit.apply(glsl)), readback, reversesRows);
  }

  Port replacing(String text, String replacement) {
    return editing(glsl -> glsl.replacing(text, replacement));
  }

  Port drawing(Scene instead) {
    return new Port(name, meant, instead, edit, readback, reversesRows);
  }

  Port reading(IntUnaryOperator pixel) {
    return new Port(name, meant, drawn, edit, pixel, reversesRows);
  }

  Port reversingRows() {
    return new Port(name, meant, drawn, edit, readback, true);
  }

  /** What this port asks a device to draw. */
  Device.Job job(Shaders dialect) {
    return new Device.Job(drawn, draw -> edit.apply(Glsl.shipped(draw, dialect)));
  }

  /** The capture that this port hands in for what the device drew, as {@code 0xAARRGGBB}. */
  int[] capture(GlFrame frame) {
    int[] raw = frame.rawPixels();
    int[] capture = new int[raw.length];
    for (int i = 0; i < raw.length; i++) {
      int row = reversesRows ? frame.height() - 1 - i / frame.width() : i / frame.width();
      capture[i] = readback.applyAsInt(raw[row * frame.width() + i % frame.width()]);
    }
    return capture;
  }

  @Override
  public String toString() {
    return name;
  }
}
