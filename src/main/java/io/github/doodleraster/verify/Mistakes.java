package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.model.Coding;
import io.github.doodleraster.verify.model.Hypothesis;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The known mistakes, likeliest first. To add one, add an entry. */
final class Mistakes {
  static final List<Mistake> ALL =
      List.of(
          inPixels(
              "upside-down",
              "The capture's rows are in reverse order.",
              "Reverse the rows, or say which comes first (--bottom-up, Capture.withRows).",
              (right, scene) -> List.of(right.with(right.observed().reverse()))),
          inPixels(
              "bgra",
              "The capture has red and blue swapped.",
              "Read the pixels back as RGBA, or give their real order (Capture.Channels).",
              (right, scene) -> List.of(right.with(right.observed().swap()))),
          inPixels(
              "capture-straight",
              "The capture's colours were divided by alpha.",
              "Save the framebuffer's own bytes, or say so (--straight, Capture.withStraightAlpha).",
              Mistakes::divided),
          inVertices(
              "no-wobble",
              "The vertices have no offset.",
              "Set the noise scale uniform, and add the offset before the matrix.",
              VertexMistakes::noWobble),
          inVertices(
              "time-floor",
              "The time is snapped with floor, not round.",
              "Use noiseSnap * roundEven(time / noiseSnap).",
              VertexMistakes::floor),
          inVertices(
              "time-unsnapped",
              "The time is not snapped.",
              "Hash noiseSnap * roundEven(time / noiseSnap), not the time itself.",
              doodles(List.of(doodle -> doodle.withNoiseSnap(0)))),
          inVertices(
              "time-step",
              "The pose is one step early or late.",
              "Give the shader the scene's time.",
              VertexMistakes::step),
          inVertices(
              "time-all-axes",
              "The time is added to x, y and z.",
              "Feed the time to the hash as the shipped shader does: a sine hash has it added to x alone.",
              doodles(
                  List.of(VertexMistakes::snappedOnAllAxes, VertexMistakes::unsnappedOnAllAxes))),
          inVertices(
              "hash-uncentred",
              "The hash runs from 0 to 1.",
              "Subtract 0.5 from the hash before scaling it.",
              doodles(List.of(VertexMistakes::uncentred))),
          inVertices(
              "hash-swizzle",
              "The offset is another pair of the hash's components.",
              "Take the offset's x and y from the hash as the shipped shader does, in that order.",
              doodles(VertexMistakes.swizzles())),
          inVertices(
              "noise-scale",
              "The noise scale is doubled, halved, negated or in pixels.",
              "Add hash * noiseScale to the position, in the mesh's own units.",
              VertexMistakes::scale),
          inVertices(
              "hash-before-flip",
              "The hash sees the position before the flip.",
              "Flip the position first, then hash it and add the offset.",
              doodles(
                  List.of(
                      d -> VertexMistakes.beforeFlip(d, true),
                      d -> VertexMistakes.beforeFlip(d, false)))),
          inVertices(
              "hash-world-space",
              "A batcher fed the hash world-space positions, or the reverse.",
              "Turn batching off for this material, or make the scene's \"batched\" say what is done.",
              VertexMistakes::batching),
          inVertices(
              "half-pixel",
              "The picture is shifted by half a pixel.",
              "Drop the half-pixel offset that Direct3D 9 needed, and check the viewport.",
              VertexMistakes::halfPixel),
          inPixels(
              "straight-alpha",
              "The shader does not premultiply.",
              "Multiply the colour by its alpha in the fragment shader.",
              draws(List.of(draw -> premultiplying(draw, false).withBlend(Blend.PREMULTIPLIED)))),
          inPixels(
              "blend-mode",
              "The other blend mode was used.",
              "Blend a premultiplying shader with (ONE, ONE_MINUS_SRC_ALPHA) and any other with"
                  + " (SRC_ALPHA, ONE_MINUS_SRC_ALPHA), and make the scene's \"blend\" say which.",
              draws(
                  List.of(
                      draw -> draw.withBlend(other(draw.blend())),
                      draw -> premultiplying(draw, true).withBlend(Blend.STRAIGHT),
                      draw ->
                          premultiplying(draw, draw.blend() == Blend.STRAIGHT)
                              .withBlend(other(draw.blend()))))),
          inPixels(
              "srgb",
              "The bytes were sRGB-encoded or decoded, or the other colour space was used.",
              "Use sRGB textures and an sRGB target for a linear scene only, and save the bytes unconverted.",
              Mistakes::srgb),
          inPixels(
              "uv-origin",
              "The texture is upside down: v = 0 is at its other edge.",
              "Upload the rows in the other order, or make the scene's \"uvOrigin\" say which edge it is.",
              textures(texture -> texture.withUvOrigin(other(texture.uvOrigin())))),
          inPixels(
              "wrong-filter",
              "The texture is sampled with the other filter.",
              "Set both the minifying and the magnifying filter to the scene's.",
              textures(texture -> texture.withFilter(other(texture.filter())))),
          inPixels(
              "quad-diagonal",
              "Quads are split along the other diagonal.",
              "Draw the scene's own indices; Unity's quad is TL, TR, BL, BR with 0 1 2, 2 1 3.",
              draws(List.of(draw -> draw.withMesh(otherDiagonals(draw.mesh()))))));

  private Mistakes() {}

  private static Mistake inVertices(
      String id, String description, String fix, Mistake.Variants variants) {
    return new Mistake(id, true, description, fix, variants);
  }

  private static Mistake inPixels(
      String id, String description, String fix, Mistake.Variants variants) {
    return new Mistake(id, false, description, fix, variants);
  }

  private static Mistake.Variants doodles(List<Function<Doodle, VertexStage>> changes) {
    return (right, scene) -> VertexMistakes.ofDoodles(right, changes);
  }

  private static Mistake.Variants draws(List<UnaryOperator<Draw>> changes) {
    return (right, scene) -> changes.stream().map(right::withEachDraw).toList();
  }

  private static Mistake.Variants textures(UnaryOperator<Texture> change) {
    return draws(List.of(draw -> draw.withTexture(change.apply(draw.texture()))));
  }

  /** The other constant of two. */
  private static <E extends Enum<E>> E other(E one) {
    return one.getDeclaringClass().getEnumConstants()[one.ordinal() == 0 ? 1 : 0];
  }

  private static List<Hypothesis> recoded(Hypothesis right, List<Coding> codings) {
    boolean raw = right.observed().coding() == Coding.RAW;
    return raw
        ? codings.stream().map(c -> right.with(right.observed().with(c))).toList()
        : List.of();
  }

  private static List<Hypothesis> srgb(Hypothesis right, Scene scene) {
    List<Hypothesis> all = new ArrayList<>(recoded(right, List.of(Coding.ENCODED, Coding.DECODED)));
    DrawList list = right.list().withColorSpace(other(right.list().colorSpace()));
    all.add(right.with(list));
    // A clear of an sRGB target encodes its colour, unless the port turns that off.
    Rgba clear = list.clear();
    Rgba encoded = Rgba.of(encode(clear.r()), encode(clear.g()), encode(clear.b()), clear.a());
    if (list.colorSpace() == ColorSpace.LINEAR && !encoded.equals(clear)) {
      all.add(right.with(list.withClear(encoded)));
    }
    return all;
  }

  private static float encode(float linear) {
    return Srgb.encode(linear) / 255f;
  }

  private static List<Hypothesis> divided(Hypothesis right, Scene scene) {
    if (!right.observed().hasOneTransparentColor()) {
      return List.of();
    }
    boolean linear = right.list().colorSpace() == ColorSpace.LINEAR;
    return recoded(
        right,
        linear ? List.of(Coding.STRAIGHT, Coding.STRAIGHT_LINEAR) : List.of(Coding.STRAIGHT));
  }

  private static Draw premultiplying(Draw draw, boolean premultiplies) {
    if (!(draw.fragmentStage() instanceof Shading shading)) {
      return draw;
    }
    Rgba light = shading.light();
    Shading other = premultiplies ? Shading.PREMULTIPLIED : Shading.STRAIGHT;
    return draw.withFragmentStage(other.withLight(light.r(), light.g(), light.b()));
  }

  /** Turns the edge that each pair of triangles shares, where it shares one. */
  private static Mesh otherDiagonals(Mesh mesh) {
    int[] indices = mesh.indices();
    for (int at = 0; at + 6 <= indices.length; at += 6) {
      List<Integer> first = Arrays.stream(indices, at, at + 3).boxed().toList();
      int[] added =
          Arrays.stream(indices, at + 3, at + 6).filter(i -> !first.contains(i)).toArray();
      List<Integer> second = Arrays.stream(indices, at + 3, at + 6).boxed().toList();
      for (int k = 0; k < 3 && added.length == 1; k++) {
        if (!second.contains(first.get(k))) {
          int tip = first.get(k);
          int[] turned = {
            tip, first.get((k + 1) % 3), added[0], tip, added[0], first.get((k + 2) % 3)
          };
          System.arraycopy(turned, 0, indices, at, turned.length);
        }
      }
    }
    Mesh turned = Mesh.of(mesh.positions(), mesh.uvs(), indices);
    return mesh.hasColors() ? turned.withColors(mesh.colors()) : turned;
  }
}
