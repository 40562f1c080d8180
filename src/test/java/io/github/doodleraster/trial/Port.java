package io.github.doodleraster.trial;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * A program that draws a scene, rightly or not.
 *
 * @param scene what its host code sets up
 * @param edit a sprite's shaders, from its index and the shipped ones
 * @param readback what it does to the frame: {@code 0xAARRGGBB}, top row first
 */
record Port(Scene scene, BiFunction<Integer, Glsl, Glsl> edit, UnaryOperator<int[]> readback) {
  /** The shipped shaders, used rightly. */
  static Port of(Scene scene) {
    return new Port(scene, (index, glsl) -> glsl, pixels -> pixels);
  }

  Port withScene(Scene instead) {
    return new Port(instead, edit, readback);
  }

  Port withEachSprite(UnaryOperator<Sprite> change) {
    return withScene(scene.withSprites(scene.sprites().stream().map(change).toList()));
  }

  Port withSprite(int index, UnaryOperator<Sprite> change) {
    List<Sprite> sprites = new ArrayList<>(scene.sprites());
    sprites.set(index, change.apply(sprites.get(index)));
    return withScene(scene.withSprites(sprites));
  }

  /** This port with some text replaced in every sprite's shaders. */
  Port replacing(String text, String replacement) {
    return new Port(scene, edit.andThen(glsl -> glsl.replacing(text, replacement)), readback);
  }

  /** This port with some text replaced in one sprite's shaders. */
  Port replacing(int sprite, String text, String replacement) {
    BiFunction<Integer, Glsl, Glsl> everywhere = replacing(text, replacement).edit;
    return new Port(
        scene, (index, glsl) -> (index == sprite ? everywhere : edit).apply(index, glsl), readback);
  }

  Port withReadback(UnaryOperator<int[]> instead) {
    return new Port(scene, edit, instead);
  }

  /** The frame that this port hands in. */
  int[] drawOn(Device device) throws IOException {
    List<Draw> draws = scene.drawList().draws();
    Device.Job job =
        new Device.Job(scene, draw -> edit.apply(draws.indexOf(draw), Glsl.shipped(draw)));
    return readback.apply(device.draw(List.of(job)).get(0).rawPixels());
  }
}
