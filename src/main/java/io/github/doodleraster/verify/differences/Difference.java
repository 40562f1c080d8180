package io.github.doodleraster.verify.differences;

import java.util.Locale;

/**
 * Each known way in which a frame differs from its scene, likeliest first: a mistake, an engine's
 * default or a variant of the effect. {@link Changes} lists the ways of making each.
 */
public enum Difference {
  BLANK(
      Stage.WHOLE,
      "the capture is blank: every pixel has the same colour",
      "Check that the sprites are drawn and not culled, and read the frame back before"
          + " it is presented or cleared."),
  LOSSY_CAPTURE(
      Stage.WHOLE,
      "the capture went through lossy compression",
      "Save it as a PNG, straight from the framebuffer."),
  OTHER_DEVICE(
      Stage.WHOLE,
      "another device than the one named drew the frame",
      "Name the device that the verdict gives, or none. Mesa's rules change between releases."),
  UPSIDE_DOWN(
      Stage.READBACK,
      "the capture's rows are in reverse order",
      "Reverse the rows, or say which comes first (--bottom-up, Capture.withRows)."),
  BGRA(
      Stage.READBACK,
      "the capture has red and blue swapped",
      "Read the pixels back as RGBA, or give their real order (Capture.Channels)."),
  CAPTURE_STRAIGHT(
      Stage.READBACK,
      "the capture's colours were divided by alpha",
      "Save the framebuffer's own bytes, or say so (--straight, Capture.withStraightAlpha)."),
  NO_WOBBLE(
      Stage.OFFSET,
      "the vertices have no offset",
      "Set the noise scale uniform, and add the offset before the matrix."),
  TIME_FLOOR(
      Stage.HASH,
      "the time is snapped with floor, not round",
      "Use noiseSnap * roundEven(time / noiseSnap)."),
  TIME_UNSNAPPED(
      Stage.HASH,
      "the time is not snapped",
      "Hash noiseSnap * roundEven(time / noiseSnap), not the time itself."),
  TIME_STEP(Stage.HASH, "the pose is one step early or late", "Give the shader the scene's time."),
  TIME_HALF_FLOAT(
      Stage.HASH,
      "the time was held in a half float",
      "Declare the time highp, or float and not half."),
  TIME_WRAPPED(
      Stage.HASH, "the time starts again after a while", "Give the shader the time unwrapped."),
  TIME_ALL_AXES(
      Stage.HASH,
      "the time is added to x, y and z",
      "Feed the time to the hash as the shipped shader does."),
  HASH_UNCENTRED(
      Stage.OFFSET, "the hash runs from 0 to 1", "Subtract 0.5 from the hash before scaling it."),
  HASH_SWIZZLE(
      Stage.OFFSET,
      "the offset is another pair of the hash's components",
      "Take the offset's x and y from the hash as the shipped shader does, in that order."),
  HASH_COLLAPSED(
      Stage.OFFSET,
      "the hash gives nearly every vertex the same offset",
      "Compute it in highp floats, and keep the time small; or use the portable hash (\"hash\": \"portable\", PortableHash), which takes no sine."),
  NOISE_SCALE(
      Stage.OFFSET,
      "the noise scale is not the scene's",
      "Add hash * noiseScale to the position, in the mesh's own units."),
  HASH_BEFORE_FLIP(
      Stage.HASH,
      "the hash sees the position before the flip",
      "Flip the position first, then hash it and add the offset."),
  HASH_WORLD_SPACE(
      Stage.HASH,
      "the hash sees world-space positions, as under a batcher, or the reverse",
      "Turn batching off for this material, and hash the position before any matrix."),
  HASH_CLIP_SPACE(
      Stage.HASH,
      "the hash and the offset come after the matrix",
      "Add the offset to the position before the matrix."),
  HALF_PIXEL(
      Stage.OFFSET,
      "the picture is shifted by half a pixel",
      "Drop the half-pixel offset that Direct3D 9 needed, and check the viewport."),
  SHIFTED(
      Stage.OFFSET,
      "the picture is shifted by whole pixels",
      "Check the viewport, and the rectangle that is read back."),
  CULLED(
      Stage.PIXELS,
      "triangles of one winding were culled",
      "Turn back-face culling off: a flipped sprite has the other winding."),
  CLEAR_COLOR(
      Stage.PIXELS,
      "the background is not the scene's clear colour",
      "Clear to the scene's colour, and capture the framebuffer, not the page or"
          + " window that shows it."),
  ATLAS_BLEED(
      Stage.PIXELS,
      "the sprite is sampled within its atlas, so that its neighbours bleed in, or the reverse",
      "Pad the sprites in the atlas, or give this one a texture of its own."),
  SPREAD_COLORS(
      Stage.PIXELS,
      "the colours under transparent texels are not the scene's",
      "Have the importer spread colours as the scene does: Unity's Alpha Is"
          + " Transparency, Godot's Fix Alpha Border."),
  TEXTURE_PREMULTIPLIED(
      Stage.PIXELS,
      "the texture is taken as premultiplied, or the reverse",
      "Upload it with the alpha that the scene says. If the engine premultiplies, the"
          + " port is right as it is: change the scene."),
  ALPHA_TWICE(
      Stage.PIXELS,
      "colours are multiplied by alpha twice",
      "Let only one of the upload, the shader and the blender multiply by alpha."),
  STRAIGHT_ALPHA(
      Stage.PIXELS,
      "the shader does not premultiply",
      "Multiply the colour by its alpha in the fragment shader, unless the texture holds premultiplied colours."),
  BLEND_MODE(
      Stage.PIXELS,
      "the blend factors are not the scene's",
      "Set the scene's factors, for colour and for alpha, and premultiply in the"
          + " shader only if the scene does."),
  SRGB(
      Stage.PIXELS,
      "sRGB is decoded or encoded where the scene does not say so",
      "Use sRGB textures and an sRGB target for a linear scene only, and save the"
          + " bytes unconverted."),
  UV_ORIGIN(
      Stage.PIXELS,
      "the texture is upside down: v = 0 is at its other edge",
      "Upload the rows in the other order."),
  WRONG_FILTER(
      Stage.PIXELS,
      "the texture is sampled with the other filter",
      "Set both the minifying and the magnifying filter to the scene's."),
  MIPMAPS(
      Stage.PIXELS,
      "the texture has mipmaps, or lacks the scene's",
      "Give the texture the scene's minifying filter, with mipmaps only if the scene has them."),
  MULTISAMPLED(
      Stage.PIXELS,
      "the frame is multisampled, or the scene is and the frame is not",
      "Draw into a target with the scene's number of samples."),
  QUAD_DIAGONAL(
      Stage.PIXELS,
      "quads are split along the other diagonal",
      "Draw the scene's own indices; Unity's quad is TL, TR, BL, BR with 0 1 2, 2 1 3.");

  /** Where a difference acts. */
  public enum Stage {
    /** On the comparison as a whole. No change stands for it. */
    WHOLE,
    /** On how the capture is read. */
    READBACK,
    /** On what is hashed, so that each vertex gets a fresh offset. */
    HASH,
    /** On what is done with the hash. */
    OFFSET,
    /** On the pixels of a given pose. */
    PIXELS
  }

  private final Stage stage;
  private final String clause;
  private final String fix;

  Difference(Stage stage, String clause, String fix) {
    this.stage = stage;
    this.clause = clause;
    this.fix = fix;
  }

  /** The name that users see, such as {@code time-floor}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Where it acts. */
  public Stage stage() {
    return stage;
  }

  /** What happened, as a clause. */
  public String clause() {
    return clause;
  }

  /** How to change the port, in a sentence. */
  public String fix() {
    return fix;
  }

  /** Whether it changes the pose. */
  public boolean movesVertices() {
    return stage == Stage.HASH || stage == Stage.OFFSET;
  }
}
