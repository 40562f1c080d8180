package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.VertexStage;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/**
 * An immutable sprite with its renderer and material, as Unity has them. At first it is a full rect
 * at 100 pixels a unit, centred on the origin, untinted, with {@link Doodle#DEFAULT}. Calls that
 * set different things may come in any order. Since its stages may be lambdas, a sprite is equal
 * only to itself.
 */
public final class Sprite {
  private final SpriteSettings settings;

  private Sprite(SpriteSettings settings) {
    this.settings = settings;
  }

  /** A sprite of a whole image, whose texels are used exactly as stored. */
  public static Sprite of(BufferedImage image) {
    return of(Texture.of(image));
  }

  /** A sprite of a whole texture. */
  public static Sprite of(Texture texture) {
    SpriteSettings s = new SpriteSettings();
    s.geometry = SpriteGeometry.of(Require.present("texture", texture));
    s.givenDrawings = s.geometry.drawings;
    return new Sprite(s);
  }

  /**
   * This sprite with another texture, which brings its own way of being sampled, but keeps the
   * sprite's filter if it was given none. Another image, or one of the drawings as it was given,
   * replaces all the drawings, and a generated mesh is made again for it. A change to the sprite's
   * own texture, as in {@code withTexture(sprite.texture().withMipmaps(true))}, applies to them
   * all. Passing one of the textures that {@link #withDrawings} was given leaves only that one.
   */
  public Sprite withTexture(Texture texture) {
    SpriteSettings s = settings.copy();
    s.setTexture(Require.present("texture", texture));
    return new Sprite(s);
  }

  /**
   * This sprite with several drawings of one size in place of its texture, all sampled as that was.
   * It shows the next at each pose of its doodle; a noise scale of 0 leaves no wobble on top. They
   * share one mesh, and a tight one covers them all.
   */
  public Sprite withDrawings(List<Texture> drawings) {
    SpriteSettings s = settings.copy();
    s.setDrawings(
        Require.present("drawings", drawings).stream().map(texture()::withTexels).toList());
    s.firstDrawing = drawings.get(0);
    return new Sprite(s);
  }

  /**
   * This sprite with the nearest visible colours under its transparent texels, as Unity's "Alpha Is
   * Transparency" puts them, so that bilinear filtering leaves no dark fringe. Alpha stays, and so
   * do texels that are stored premultiplied.
   */
  public Sprite withSpreadColors() {
    return withSpreadColors(true);
  }

  /** This sprite with its colours {@link #withSpreadColors() spread}, or as they were given. */
  public Sprite withSpreadColors(boolean spread) {
    SpriteSettings s = settings.copy();
    s.spreadColors = spread;
    s.setDrawings(s.givenDrawings);
    return new Sprite(s);
  }

  /** This sprite with its texture filtered another way. */
  public Sprite withFilter(Filter filter) {
    return withTexture(texture().withFilter(filter));
  }

  /** This sprite with another number of texels to the unit. */
  public Sprite withPixelsPerUnit(float pixelsPerUnit) {
    SpriteGeometry g = settings.geometry;
    Require.positive("pixelsPerUnit", pixelsPerUnit);
    return with(g.withPlacement(pixelsPerUnit, g.pivotX, g.pivotY));
  }

  /** This sprite with another origin, from (0, 0) at its bottom left to (1, 1) at its top right. */
  public Sprite withPivot(float x, float y) {
    SpriteGeometry g = settings.geometry;
    Require.finite("pivot", x);
    Require.finite("pivot", y);
    return with(g.withPlacement(g.pixelsPerUnit, x, y));
  }

  /** This sprite with a mesh made from its texture, pivot and pixels a unit. */
  public Sprite withMesh(MeshShape shape) {
    SpriteSettings s = settings.copy();
    s.geometry = s.geometry.withShape(Require.present("shape", shape));
    s.mesh = null;
    s.hasChosenMesh = true;
    return new Sprite(s);
  }

  /** This sprite with a mesh in units, such as an engine's own, used as it is. */
  public Sprite withMesh(Mesh mesh) {
    SpriteSettings s = settings.copy();
    s.mesh = Require.present("mesh", mesh);
    s.hasChosenMesh = true;
    return new Sprite(s);
  }

  /** This sprite at another place in the world. */
  public Sprite withPosition(float x, float y, float z) {
    Transform t = settings.transform;
    Require.finite("position", x);
    Require.finite("position", y);
    Require.finite("position", z);
    return with(new Transform(x, y, z, t.degrees(), t.scaleX(), t.scaleY()));
  }

  /** This sprite turned counter-clockwise about its pivot. */
  public Sprite withRotation(float degrees) {
    Transform t = settings.transform;
    Require.finite("rotation", degrees);
    return with(new Transform(t.x(), t.y(), t.z(), degrees, t.scaleX(), t.scaleY()));
  }

  /** This sprite at another scale, which scales its wobble too. */
  public Sprite withScale(float x, float y) {
    Transform t = settings.transform;
    Require.finite("scale", x);
    Require.finite("scale", y);
    return with(new Transform(t.x(), t.y(), t.z(), t.degrees(), x, y));
  }

  /** This sprite placed by a matrix, until a position, rotation or scale is given again. */
  public Sprite withModel(Matrix model) {
    SpriteSettings s = settings.copy();
    s.model = Require.present("model", model);
    return new Sprite(s);
  }

  /**
   * This sprite with the one matrix that takes the shader's positions to OpenGL's clip space. It
   * stands for the camera and, unless the sprite is batched, for the model matrix too.
   */
  public Sprite withMvp(Matrix mvp) {
    SpriteSettings s = settings.copy();
    s.mvp = Require.present("mvp", mvp);
    return new Sprite(s);
  }

  /** This sprite with another doodle. Its flips stay: they are the sprite's, not the doodle's. */
  public Sprite withDoodle(Doodle doodle) {
    SpriteSettings s = settings.copy();
    s.doodle = Require.present("doodle", doodle).withFlip(s.doodle.flipX(), s.doodle.flipY());
    return new Sprite(s);
  }

  /**
   * This sprite with a vertex stage in the place of its doodle. The stage works in object space:
   * the flips come before it, and the placement, the camera and the tints after it. To keep a
   * wobble, pass {@code Doodle.DEFAULT.andThen(stage)}; a doodle works in its own space there too.
   * A doodle alone becomes the sprite's {@link #doodle}.
   */
  public Sprite withVertexStage(VertexStage stage) {
    SpriteSettings s = (stage instanceof Doodle doodle ? withDoodle(doodle) : this).settings.copy();
    s.vertexStage = Require.present("stage", stage) instanceof Doodle ? null : stage;
    return new Sprite(s);
  }

  /**
   * This sprite with a fragment stage in the place of its shading, which includes its light. A
   * {@link Boil} keeps that shading, unless it has been given a stage of your own.
   */
  public Sprite withFragmentStage(FragmentStage stage) {
    SpriteSettings s = settings.copy();
    s.fragmentStage = Require.present("stage", stage);
    return new Sprite(s);
  }

  /** This sprite with from 0 to 16 varyings between its stages: see {@link Draw#withVaryings}. */
  public Sprite withVaryings(int count) {
    SpriteSettings s = settings.copy();
    s.varyings = Require.between("varyings", count, 0, Slots.MOST_OWN);
    return new Sprite(s);
  }

  /**
   * This sprite without the triangles that show one side. Generated meshes are clockwise, as
   * Unity's are, and so show their back.
   */
  public Sprite withCull(Cull cull) {
    SpriteSettings s = settings.copy();
    s.cull = Require.present("cull", cull);
    return new Sprite(s);
  }

  /**
   * This sprite within a rectangle of pixels, given from the bottom left as to {@code glScissor}.
   */
  public Sprite withScissor(int x, int y, int width, int height) {
    return withScissor(new Scissor(x, y, width, height));
  }

  /** This sprite within a scissor, which may be {@link Scissor#NONE}. */
  public Sprite withScissor(Scissor scissor) {
    SpriteSettings s = settings.copy();
    s.scissor = Require.present("scissor", scissor);
    return new Sprite(s);
  }

  /** This sprite mirrored about its pivot, before the hash sees it. */
  public Sprite withFlip(boolean flipX, boolean flipY) {
    SpriteSettings s = settings.copy();
    s.doodle = s.doodle.withFlip(flipX, flipY);
    return new Sprite(s);
  }

  /** This sprite with another material colour, Unity's {@code _Color}. */
  public Sprite withTint(Rgba tint) {
    SpriteSettings s = settings.copy();
    s.tint = Lighting.requireFinite("tint", tint);
    return new Sprite(s);
  }

  /** This sprite with another {@code _RendererColor}, which multiplies after the tint. */
  public Sprite withRendererColor(Rgba color) {
    SpriteSettings s = settings.copy();
    s.rendererColor = Lighting.requireFinite("rendererColor", color);
    return new Sprite(s);
  }

  /** This sprite under this sum of light, whatever its material and the scene's lighting. */
  public Sprite withLight(float r, float g, float b) {
    SpriteSettings s = settings.copy();
    s.light = Lighting.requireFinite("light", Rgba.of(r, g, b));
    return new Sprite(s);
  }

  /** This sprite on another of Unity's shaders. */
  public Sprite withMaterial(Material material) {
    SpriteSettings s = settings.copy();
    s.material = Require.present("material", material);
    return new Sprite(s);
  }

  /** This sprite with another blend, and the shading that goes with it. */
  public Sprite withBlend(Blend blend) {
    return withBlendFactors(BlendFactors.of(blend));
  }

  /**
   * This sprite with any blend. Its shader premultiplies unless the factor of the source colour is
   * {@code SRC_ALPHA}, or {@link #withPremultiply} says otherwise.
   */
  public Sprite withBlendFactors(BlendFactors blend) {
    SpriteSettings s = settings.copy();
    s.blend = Require.present("blend", blend);
    return new Sprite(s);
  }

  /**
   * This sprite with a shader that multiplies the colour of straight texels by alpha, or does not.
   */
  public Sprite withPremultiply(boolean premultiply) {
    SpriteSettings s = settings.copy();
    s.premultiply = premultiply;
    return new Sprite(s);
  }

  /** This sprite with straight or premultiplied texels, and the shading that goes with them. */
  public Sprite withTextureAlpha(TextureAlpha textureAlpha) {
    SpriteSettings s = settings.copy();
    s.textureAlpha = Require.present("textureAlpha", textureAlpha);
    s.spreadAgain();
    return new Sprite(s);
  }

  /** This sprite with a shader that encodes its colour as sRGB, as in three.js, or does not. */
  public Sprite withSrgbOutput(boolean srgbOutput) {
    SpriteSettings s = settings.copy();
    s.srgbOutput = srgbOutput;
    return new Sprite(s);
  }

  /**
   * This sprite drawn from the whole {@link Texture#atlas atlas} of its texture, as engines draw
   * it, so that neighbours can bleed in; or from the cropped texels alone.
   */
  public Sprite withAtlas(boolean atlas) {
    SpriteSettings s = settings.copy();
    s.atlas = atlas;
    s.spreadAgain();
    return new Sprite(s);
  }

  /** This sprite with Unity's pixel snap on or off. Where it snaps depends on the material. */
  public Sprite withPixelSnap(boolean pixelSnap) {
    SpriteSettings s = settings.copy();
    s.pixelSnap = pixelSnap;
    return new Sprite(s);
  }

  /**
   * This sprite batched or not. A batcher flips and places it first, so the hash sees world space.
   */
  public Sprite withBatched(boolean batched) {
    SpriteSettings s = settings.copy();
    s.batched = batched;
    return new Sprite(s);
  }

  /** This sprite in another layer. Higher orders are drawn later; equal ones keep their order. */
  public Sprite withSortingOrder(int sortingOrder) {
    SpriteSettings s = settings.copy();
    s.sortingOrder = sortingOrder;
    return new Sprite(s);
  }

  /** Each drawing in turn; for most sprites, the texture alone. */
  public List<Texture> drawings() {
    return settings.geometry.drawings;
  }

  /** The texture, or the first of several drawings. */
  public Texture texture() {
    return settings.geometry.texture;
  }

  /** Whether colours are spread, if that was said. */
  public Optional<Boolean> spreadColors() {
    return Optional.ofNullable(settings.spreadColors);
  }

  /** Whether a mesh was asked for, even the full rect. {@link Scene#fitting} keeps it. */
  public boolean hasChosenMesh() {
    return settings.hasChosenMesh;
  }

  public float pixelsPerUnit() {
    return settings.geometry.pixelsPerUnit;
  }

  /** The mesh in object space, as given or as generated. */
  public Mesh mesh() {
    return settings.mesh != null ? settings.mesh : settings.geometry.mesh();
  }

  /** The matrix from object space to the world. */
  public Matrix model() {
    return settings.model;
  }

  /** The matrix given to {@link #withMvp}, if any. */
  public Optional<Matrix> mvp() {
    return Optional.ofNullable(settings.mvp);
  }

  /** The doodle, with the sprite's flips. */
  public Doodle doodle() {
    return settings.doodle;
  }

  /** The stage given to {@link #withVertexStage}, if any. */
  public Optional<VertexStage> vertexStage() {
    return Optional.ofNullable(settings.vertexStage);
  }

  /** The stage given to {@link #withFragmentStage}, if any. */
  public Optional<FragmentStage> fragmentStage() {
    return Optional.ofNullable(settings.fragmentStage);
  }

  /** That stage, if it is a boil. Scene files and the command line can say no other. */
  public Optional<Boil> boil() {
    return fragmentStage().filter(Boil.class::isInstance).map(Boil.class::cast);
  }

  public int varyings() {
    return settings.varyings;
  }

  /** The side that is not drawn. */
  public Cull cull() {
    return settings.cull;
  }

  /** The pixels that it may change. */
  public Scissor scissor() {
    return settings.scissor;
  }

  /** The material colour. */
  public Rgba tint() {
    return settings.tint;
  }

  public Rgba rendererColor() {
    return settings.rendererColor;
  }

  /** The sum of the light that falls on this sprite under a scene's lighting. */
  public Rgba light(Lighting lighting) {
    return settings.lightUnder(Require.present("lighting", lighting));
  }

  public Material material() {
    return settings.material;
  }

  /**
   * {@code STRAIGHT} if the factor of the source colour is {@code SRC_ALPHA}, and {@code
   * PREMULTIPLIED} for any other blend, even {@link BlendFactors#MULTIPLY}. {@link #blendFactors}
   * gives the blend itself.
   */
  public Blend blend() {
    return settings.blend.basic();
  }

  public BlendFactors blendFactors() {
    return settings.blend;
  }

  /** Whether the shader multiplies the colour of straight texels by alpha. */
  public boolean premultiply() {
    return settings.premultiply != null ? settings.premultiply : blend() == Blend.PREMULTIPLIED;
  }

  public TextureAlpha textureAlpha() {
    return settings.textureAlpha;
  }

  public boolean srgbOutput() {
    return settings.srgbOutput;
  }

  /** Whether it is drawn from its texture's whole atlas. */
  public boolean atlas() {
    return settings.atlas;
  }

  public boolean pixelSnap() {
    return settings.pixelSnap;
  }

  public boolean batched() {
    return settings.batched;
  }

  public int sortingOrder() {
    return settings.sortingOrder;
  }

  @Override
  public String toString() {
    return settings.toString();
  }

  boolean hasGeneratedMesh() {
    return settings.mesh == null;
  }

  private Sprite with(SpriteGeometry geometry) {
    SpriteSettings s = settings.copy();
    s.geometry = geometry;
    return new Sprite(s);
  }

  private Sprite with(Transform transform) {
    SpriteSettings s = settings.copy();
    s.transform = transform;
    s.model = transform.matrix();
    return new Sprite(s);
  }
}
