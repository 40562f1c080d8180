package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.raster.stage.ForwardingStage;
import io.github.doodleraster.sprite.shader.SpriteVertexStage;
import io.github.doodleraster.sprite.shader.SpriteVertexStage.SeparateMatrices;
import io.github.doodleraster.sprite.shader.SpriteVertexStage.Snap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;

/** The engine's part: sorts a scene's sprites, batches those that ask for it, and sets uniforms. */
final class SpriteDraws {
  /** Not a lambda, since linking the first one costs a cold JVM as much as drawing a frame. */
  private static final Comparator<Sprite> BY_SORTING_ORDER =
      new Comparator<>() {
        @Override
        public int compare(Sprite a, Sprite b) {
          return Integer.compare(a.sortingOrder(), b.sortingOrder());
        }
      };

  private SpriteDraws() {}

  static List<Draw> of(Scene scene) {
    List<Sprite> sorted = new ArrayList<>(scene.sprites());
    sorted.sort(BY_SORTING_ORDER);
    Matrix viewProjection = scene.camera().viewProjection(scene.width(), scene.height());
    List<Draw> draws = new ArrayList<>();
    for (Sprite given : sorted) {
      Sprite sprite = upright(given, scene.camera());
      Rgba light = Lighting.requireFinite("the sum of the lights", sprite.light(scene.lighting()));
      Mesh mesh = sprite.batched() ? inWorld(sprite) : sprite.mesh();
      mesh = sprite.atlas() ? inAtlas(mesh, sprite.texture()) : mesh;
      Draw draw =
          Draw.of(
                  mesh,
                  uploaded(sprite, sprite.texture()),
                  vertexStage(sprite, scene, viewProjection))
              .withFragmentStage(fragmentStage(sprite, light))
              .withBlendFactors(sprite.blendFactors())
              .withVaryings(sprite.varyings())
              .withCull(sprite.cull())
              .withScissor(sprite.scissor());
      draws.add(sprite.drawings().size() > 1 ? draw.withAnimatedTexture(inTurn(sprite)) : draw);
    }
    return draws;
  }

  private static Texture uploaded(Sprite sprite, Texture drawing) {
    Texture texture = sprite.atlas() ? drawing.atlas() : drawing;
    return sprite.textureAlpha() == TextureAlpha.PREMULTIPLY ? texture.premultiplied() : texture;
  }

  /** The drawing at each time. An engine picks it on the processor, so no device has a say. */
  private static DoubleFunction<Texture> inTurn(Sprite sprite) {
    Doodle doodle = sprite.doodle();
    float snap = Require.positive("the noiseSnap of several drawings", doodle.noiseSnap());
    if (sprite.atlas()) {
      throw new IllegalArgumentException("several drawings cannot be drawn from their atlas");
    }
    List<Texture> textures = sprite.drawings().stream().map(d -> uploaded(sprite, d)).toList();
    return seconds -> {
      float time = doodle.clock().time((float) seconds, snap, Gpu.IEEE.arithmetic());
      long pose =
          doodle.hash() instanceof PortableHash portable
              ? Integer.toUnsignedLong(portable.pose(time, snap))
              : (long) Math.rint(time / snap);
      return textures.get(Math.floorMod(pose, textures.size()));
    };
  }

  /** Generated meshes have y upward. Flipped, they are what an engine with y downward generates. */
  private static Sprite upright(Sprite sprite, Camera camera) {
    return camera == Camera.PIXELS && sprite.hasGeneratedMesh() && sprite.mvp().isEmpty()
        ? sprite.withFlip(sprite.doodle().flipX(), !sprite.doodle().flipY())
        : sprite;
  }

  private static Shading shading(Sprite sprite) {
    if (sprite.textureAlpha() != TextureAlpha.STRAIGHT) {
      return Shading.PREMULTIPLIED_TEXTURE;
    }
    return sprite.premultiply() ? Shading.PREMULTIPLIED : Shading.STRAIGHT;
  }

  /** A mesh whose uvs span a cropped texture, with uvs that span the same texels of its atlas. */
  private static Mesh inAtlas(Mesh mesh, Texture part) {
    Texture atlas = part.atlas();
    int below = atlas.height() - part.height() - part.atlasY();
    int firstRow = part.uvOrigin() == UvOrigin.TOP_LEFT ? part.atlasY() : below;
    float[] uvs = mesh.uvs();
    for (int i = 0; i < uvs.length; i += 2) {
      uvs[i] = (float) ((part.atlasX() + (double) uvs[i] * part.width()) / atlas.width());
      uvs[i + 1] = (float) ((firstRow + (double) uvs[i + 1] * part.height()) / atlas.height());
    }
    Mesh moved = Mesh.of(mesh.positions(), uvs, mesh.indices());
    return mesh.hasColors() ? moved.withColors(mesh.colors()) : moved;
  }

  private static FragmentStage fragmentStage(Sprite sprite, Rgba light) {
    Shading shading =
        shading(sprite)
            .withSrgbOutput(sprite.srgbOutput())
            .withLight(light.r(), light.g(), light.b());
    FragmentStage stage = sprite.fragmentStage().orElse(shading);
    return stage instanceof ForwardingStage outer && outer.shading() instanceof ArrayStage
        ? outer.withShading(shading)
        : stage;
  }

  /** What flips and moves a vertex in object space. A batcher has flipped it already. */
  private static VertexStage wobble(Sprite sprite) {
    Doodle doodle = sprite.batched() ? sprite.doodle().withFlip(false, false) : sprite.doodle();
    if (sprite.vertexStage().isEmpty()) {
      return doodle;
    }
    VertexStage flip =
        (v, gpu) -> v.set(doodle.flipX() ? -v.x : v.x, doodle.flipY() ? -v.y : v.y, v.z, v.w);
    return flip.andThen(sprite.vertexStage().get());
  }

  private static SpriteVertexStage vertexStage(Sprite sprite, Scene scene, Matrix viewProjection) {
    boolean diffuse = sprite.material() == Material.DIFFUSE;
    VertexStage wobble = wobble(sprite);
    boolean needsWorld = !diffuse || SpriteVertexStage.worksIn(Doodle.Space.WORLD, wobble);
    boolean hasModel = sprite.mvp().isEmpty() && !sprite.batched();
    boolean twoProducts = needsWorld && hasModel;
    // A port may apply the two matrices in turn, which rounds differently from their product. That
    // is allowed only after the hash, since a hash of the result would give another pose.
    boolean mayApplyInTurn =
        hasModel && !needsWorld && !SpriteVertexStage.worksIn(Doodle.Space.CLIP, wobble);
    Snap snap = diffuse ? Snap.OBJECT_SPACE : Snap.CLIP_SPACE;
    return new SpriteVertexStage(
        wobble,
        twoProducts ? sprite.model() : null,
        twoProducts ? viewProjection : mvp(sprite, viewProjection),
        mayApplyInTurn ? new SeparateMatrices(viewProjection, sprite.model()) : null,
        sprite.pixelSnap() ? snap : Snap.OFF,
        scene.width() / 2f,
        scene.height() / 2f,
        sprite.tint(),
        sprite.rendererColor());
  }

  static Matrix mvp(Sprite sprite, Matrix viewProjection) {
    if (sprite.mvp().isPresent() || sprite.batched()) {
      return sprite.mvp().orElse(viewProjection);
    }
    try {
      return viewProjection.times(sprite.model());
    } catch (IllegalArgumentException overflow) {
      throw new IllegalArgumentException(
          "the sprite's position or scale is too large for the camera: its matrix to clip space"
              + " overflows a float",
          overflow);
    }
  }

  /** A batcher runs on the processor, so its arithmetic is not the device's. */
  private static Mesh inWorld(Sprite sprite) {
    float[] xyz = sprite.mesh().positions();
    float flipX = sprite.doodle().flipX() ? -1 : 1;
    float flipY = sprite.doodle().flipY() ? -1 : 1;
    Position p = new Position();
    for (int i = 0; i < xyz.length; i += 3) {
      p.set(xyz[i] * flipX, xyz[i + 1] * flipY, xyz[i + 2], 1);
      Gpu.IEEE.arithmetic().transform(sprite.model(), p);
      xyz[i] = p.x;
      xyz[i + 1] = p.y;
      xyz[i + 2] = p.z;
    }
    return sprite.mesh().withPositions(xyz);
  }
}
