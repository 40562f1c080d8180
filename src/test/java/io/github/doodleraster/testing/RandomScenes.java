package io.github.doodleraster.testing;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Doodle.Motion;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.Lighting;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureHash;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Seeded scenes on generated textures that between them use every rule of a profile.
 *
 * <p><b>Never change what an existing seed gives.</b> The checksums of real devices' frames and of
 * the released {@code ieee} frames are stored by seed, and one more or one fewer random number
 * changes every scene. To cover a new state, add a method with a table of its own.
 */
public final class RandomScenes {
  /** How a scene's sprites are placed. The seed takes them in turn. */
  public enum Kind {
    WOBBLY,
    OFF_SCREEN,
    PERSPECTIVE,
    FOLDED,
    UPRIGHT,
    THROUGH_THE_CAMERA
  }

  private final Random random;
  private final Kind kind;

  private RandomScenes(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    kind = kind(seed);
  }

  /** The kind of a seed's scene. */
  public static Kind kind(long seed) {
    return Kind.values()[Math.floorMod(seed, Kind.values().length)];
  }

  /** A scene of one to four sprites, up to 200 pixels a side. */
  public static Scene scene(long seed) {
    return new RandomScenes(seed).scene();
  }

  /**
   * A scene that strains the rules: a wrap for each axis, textures of up to 16,384 texels along one
   * side, coordinates up to 1e11, colours outside 0..1, and frames of up to 3,000 pixels along one.
   */
  public static Scene extreme(long seed) {
    return new RandomScenes(seed).extreme();
  }

  /**
   * A scene as an engine sets it up, with a camera and lights, and sprites with any generated mesh,
   * hash, motion, material, pixel snap, batching and sorting order.
   */
  public static Scene engine(long seed) {
    return new RandomScenes(seed).engine();
  }

  /** The draws of {@link #scene(long)}. */
  public static DrawList drawList(long seed) {
    return scene(seed).drawList();
  }

  /** A texture with flat, transparent, opaque and noisy areas, and any sampling state. */
  public static Texture texture(long seed) {
    return new RandomScenes(seed).texture();
  }

  private Scene scene() {
    Sprite[] sprites = new Sprite[1 + random.nextInt(4)];
    for (int i = 0; i < sprites.length; i++) {
      sprites[i] = sprite();
    }
    return Scene.of(frameSide(), frameSide(), sprites)
        .withClear(oneIn(2) ? Rgba.TRANSPARENT : color())
        .withColorSpace(oneIn(4) ? ColorSpace.LINEAR : ColorSpace.GAMMA)
        .withTime(between(0, 100));
  }

  private Scene extreme() {
    Scene plain = scene();
    Sprite[] sprites = plain.sprites().toArray(new Sprite[0]);
    for (int i = 0; i < sprites.length; i++) {
      sprites[i] = strained(sprites[i]);
    }
    int[] size = oneIn(6) ? strip(3000, 16) : new int[] {plain.width(), plain.height()};
    return Scene.of(size[0], size[1], sprites)
        .withClear(plain.clear())
        .withColorSpace(plain.colorSpace())
        .withTime(plain.time() * 1000);
  }

  private Scene engine() {
    List<Sprite> sprites = new ArrayList<>();
    for (int left = 1 + random.nextInt(4); left > 0; left--) {
      sprites.add(engineSprite());
    }
    Camera camera =
        oneIn(3)
            ? Camera.of(mvp())
            : Camera.orthographic(between(0.5f, 2), between(-0.3f, 0.3f), between(-0.3f, 0.3f));
    Lighting lighting = Lighting.ambient(between(0, 1), between(0, 1), between(0, 1));
    for (int left = random.nextInt(3); left > 0; left--) {
      lighting = lighting.withDirectional(color(), between(-1, 1), between(-1, 1), 1);
    }
    return scene().withSprites(sprites).withCamera(camera).withLighting(lighting);
  }

  private Sprite engineSprite() {
    Texture texture = texture();
    MeshShape grid = MeshShape.grid(1 + random.nextInt(8), 1 + random.nextInt(8));
    MeshShape tight = MeshShape.tight(random.nextInt(3), between(0, 1), oneIn(2) ? 0 : 8);
    Hash portable = PortableHash.of(random.nextInt()).withLoop(random.nextInt(5));
    Hash noise = TextureHash.of(texture(), between(0.5f, 4));
    Doodle doodle =
        Doodle.of(between(0, 0.2f), oneIn(8) ? 0 : between(0.01f, 0.5f))
            .withHash(oneOf(Hash.RANDOM3, Hash.RAND, portable, noise))
            .withMotion(
                oneIn(2) ? Motion.SNAPPED : oneOf(Motion.SHIFT, Motion.DISTORTION, Motion.JITTER));
    Sprite sprite =
        Sprite.of(texture)
            .withPixelsPerUnit(Math.max(texture.width(), texture.height()) * between(0.5f, 1.5f))
            .withPivot(between(0, 1), between(0, 1))
            .withMesh(oneOf(MeshShape.FULL_RECT, grid, tight))
            .withDoodle(doodle)
            .withFlip(oneIn(4), oneIn(4))
            .withPosition(between(-0.5f, 0.5f), between(-0.5f, 0.5f), between(-0.2f, 0.2f))
            .withRotation(oneIn(2) ? 90 * random.nextInt(4) : between(-360, 360))
            .withScale(between(0.5f, 1.5f), oneIn(6) ? -1 : between(0.5f, 1.5f))
            .withTint(oneIn(2) ? Rgba.WHITE : color())
            .withRendererColor(oneIn(2) ? Rgba.WHITE : color())
            .withMaterial(oneOf(Material.DIFFUSE, Material.DEFAULT))
            .withBlend(oneOf(Blend.PREMULTIPLIED, Blend.STRAIGHT))
            .withPixelSnap(oneIn(4))
            .withBatched(oneIn(4))
            .withSortingOrder(random.nextInt(3));
    return oneIn(3) ? sprite.withSpreadColors() : sprite;
  }

  private Sprite strained(Sprite sprite) {
    Texture texture =
        sprite
            .texture()
            .withWrap(Wrap.values()[random.nextInt(3)], Wrap.values()[random.nextInt(3)]);
    if (oneIn(3)) {
      int[] size = strip(16_384, 3);
      texture = texture.withTexels(size[0], size[1], random.ints(size[0] * size[1]).toArray());
    }
    Mesh mesh = sprite.mesh();
    float[] uvs = mesh.uvs();
    float scale = oneIn(2) ? 1 : (float) StrictMath.pow(10, between(-8, 11));
    for (int i = 0; i < uvs.length; i++) {
      uvs[i] *= scale;
    }
    return sprite
        .withTexture(texture)
        .withMesh(Mesh.of(mesh.positions(), uvs, mesh.indices()).withColors(mesh.colors()))
        .withTint(Rgba.of(between(-0.2f, 2), between(0, 2), between(0, 1), between(-0.2f, 2)));
  }

  /** A size that is long one way and short the other. */
  private int[] strip(int longest, int thickest) {
    int length = oneIn(4) ? longest : 1 + random.nextInt(longest);
    int thickness = 1 + random.nextInt(thickest);
    return oneIn(2) ? new int[] {length, thickness} : new int[] {thickness, length};
  }

  private int frameSide() {
    return oneIn(4)
        ? 32 << random.nextInt(3)
        : oneIn(20) ? 1 + random.nextInt(8) : 17 + random.nextInt(184);
  }

  private Sprite sprite() {
    float noise = kind == Kind.UPRIGHT ? 0 : between(0, kind == Kind.FOLDED ? 1.5f : 0.1f);
    Sprite sprite =
        Sprite.of(texture())
            .withMesh(mesh())
            .withMvp(mvp())
            .withDoodle(Doodle.of(noise, between(0.01f, 0.5f)))
            .withFlip(oneIn(4), oneIn(4))
            .withBlend(oneIn(3) ? Blend.STRAIGHT : Blend.PREMULTIPLIED)
            .withTint(oneIn(2) ? Rgba.WHITE : color());
    return oneIn(2)
        ? sprite.withLight(1, 1, 1)
        : sprite.withLight(between(0, 1.5f), between(0, 1.5f), between(0, 1.5f));
  }

  private Texture texture() {
    int width = textureSide();
    int height = textureSide();
    int[] texels = new int[width * height];
    int block = 1 + random.nextInt(24);
    for (int top = 0; top < height; top += block) {
      for (int left = 0; left < width; left += block) {
        int area = random.nextInt(6);
        int flat = random.nextInt();
        for (int y = top; y < Math.min(height, top + block); y++) {
          for (int x = left; x < Math.min(width, left + block); x++) {
            texels[y * width + x] = texel(area, flat);
          }
        }
      }
    }
    return Texture.of(width, height, texels)
        .withFilter(oneIn(3) ? Filter.NEAREST : Filter.BILINEAR)
        .withWrap(oneIn(3) ? Wrap.CLAMP : Wrap.values()[random.nextInt(3)])
        .withUvOrigin(UvOrigin.values()[random.nextInt(2)]);
  }

  private int texel(int area, int flat) {
    return switch (area) {
      case 0 -> 0;
      case 1 -> random.nextInt() >>> 8;
      case 2 -> flat;
      case 3 -> flat | 0xff000000;
      case 4 -> random.nextInt() | 0xff000000;
      default -> random.nextInt();
    };
  }

  private int textureSide() {
    return oneIn(2) ? 1 << random.nextInt(8) : 1 + random.nextInt(100);
  }

  /** A grid from -1 to 1. */
  private Mesh mesh() {
    int most = oneIn(3) ? 1 : oneIn(5) ? 24 : 6;
    int columns = 1 + random.nextInt(most);
    int rows = 1 + random.nextInt(most);
    int count = (columns + 1) * (rows + 1);
    float depth = oneIn(3) ? between(-0.5f, 0.5f) : 0;
    float bumps = kind != Kind.UPRIGHT && oneIn(4) ? 0.3f : 0;
    float uvStart = oneIn(2) ? 0 : between(-2, 1);
    float uvSpan = uvStart == 0 ? 1 : between(-1, 4);
    float[] positions = new float[3 * count];
    float[] uvs = new float[2 * count];
    for (int i = 0; i < count; i++) {
      float s = (float) (i % (columns + 1)) / columns;
      float t = (float) (i / (columns + 1)) / rows;
      positions[3 * i] = 2 * s - 1;
      positions[3 * i + 1] = 2 * t - 1;
      positions[3 * i + 2] = depth + between(-bumps, bumps);
      uvs[2 * i] = uvStart + s * uvSpan;
      uvs[2 * i + 1] = uvStart + t * uvSpan;
    }
    Mesh mesh = Mesh.of(positions, uvs, indices(columns, rows));
    float[] colors = new float[4 * count];
    for (int i = 0; i < colors.length; i++) {
      colors[i] = random.nextFloat();
    }
    return oneIn(3) ? mesh.withColors(colors) : mesh;
  }

  /** Either diagonal, and any vertex first. */
  private int[] indices(int columns, int rows) {
    int[] indices = new int[6 * columns * rows];
    int up = columns + 1;
    int[] cell =
        oneIn(2) ? new int[] {0, 1, up, up, 1, up + 1} : new int[] {0, 1, up + 1, 0, up + 1, up};
    for (int t = 0; t < indices.length / 3; t++) {
      int turn = random.nextInt(3);
      for (int k = 0; k < 3; k++) {
        indices[3 * t + k] = t / 2 + t / 2 / columns + cell[t % 2 * 3 + (k + turn) % 3];
      }
    }
    return indices;
  }

  private Matrix mvp() {
    boolean large = kind == Kind.OFF_SCREEN || kind == Kind.UPRIGHT && oneIn(2);
    float scale = large ? between(0.5f, oneIn(4) ? 300 : 3) : between(0.1f, 0.6f);
    float shift = large ? 1.2f : 0.25f;
    double angle = kind == Kind.UPRIGHT || oneIn(3) ? 0 : between(0, 7);
    float cos = scale * (float) StrictMath.cos(angle);
    float sin = scale * (float) StrictMath.sin(angle);
    float aspect = between(0.6f, 1);
    float[] m = Matrix.IDENTITY.toArray();
    m[0] = cos;
    m[1] = sin;
    m[4] = -sin * aspect;
    m[5] = cos * aspect;
    m[10] = between(-1, 1);
    m[12] = between(-shift, shift);
    m[13] = between(-shift, shift);
    if (kind == Kind.PERSPECTIVE || kind == Kind.THROUGH_THE_CAMERA) {
      float tilt = kind == Kind.PERSPECTIVE ? 0.3f : 1.5f;
      for (int i : new int[] {2, 3, 6, 7, 11}) {
        m[i] = between(-tilt, tilt);
      }
      m[15] = between(0.8f, 1.6f);
    }
    return Matrix.of(m);
  }

  private Rgba color() {
    return Rgba.of(between(0, 1), between(0, 1), between(0, 1), oneIn(2) ? 1 : between(0, 1));
  }

  @SafeVarargs
  private <T> T oneOf(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private boolean oneIn(int n) {
    return random.nextInt(n) == 0;
  }

  private float between(float least, float most) {
    return least + random.nextFloat() * (most - least);
  }
}
