package io.github.doodleraster.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.raster.VertexStage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a port takes from the library: matrices, texels and shaders. */
class PortInputsTest {
  private static final Texture TEXTURE = Texture.of(1, 2, new int[] {0x04010203, 0x08050607});

  @Test
  void theFactoriesMoveAPointAsOpenGlsDo() {
    assertThat(moved(Matrix.translate(1, 2, 3), 4, 5, 6)).containsExactly(5, 7, 9, 1);
    assertThat(moved(Matrix.scale(1, 2, 3), 4, 5, 6)).containsExactly(4, 10, 18, 1);
    assertThat(moved(Matrix.rotate(90), 4, 5, 6)).containsExactly(-5, 4, 6, 1);
    Matrix ortho = Matrix.ortho(8, 72, 32, 0, 1, 5);
    assertThat(moved(ortho, 8, 32, -1)).containsExactly(-1, -1, -1, 1);
    assertThat(moved(ortho, 72, 0, -5)).containsExactly(1, 1, 1, 1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Matrix.ortho(0, 1, 2, 2, -1, 1))
        .withMessageContaining("top - bottom");
  }

  @Test
  void aSpritesMvpPutsItsVerticesWhereTheSceneDoes() {
    Sprite placed = Sprite.of(TEXTURE).withRotation(20).withPosition(1, 2, 3).withScale(2, 3);
    Renderer renderer = Renderer.of(Gpu.NVIDIA);
    for (Sprite sprite :
        List.of(placed, placed.withBatched(true), placed.withMvp(Matrix.rotate(5)))) {
      Scene scene = Scene.of(30, 20, sprite).withCamera(Camera.orthographic(4, 1, 1));
      Draw own =
          scene
              .drawList()
              .draws()
              .get(0)
              .withVertexStage(sprite.doodle().andThen(VertexStage.transform(scene.mvp(sprite))));
      assertThat(renderer.clipPositions(DrawList.of(30, 20, own)))
          .isEqualTo(renderer.clipPositions(scene.drawList()));
    }
  }

  @Test
  void texelsForUploadStartWhereVIsZero() {
    assertThat(TEXTURE.toByteBuffer().getLong()).isEqualTo(0x0506070801020304L);
    assertThat(TEXTURE.withUvOrigin(UvOrigin.TOP_LEFT).toByteBuffer().getLong())
        .isEqualTo(0x0102030405060708L);
  }

  @Test
  void theShadersComeInEachVersionWithTheDoodlesHash() {
    assertThat(Shaders.GLSL_330.vertex(Doodle.DEFAULT))
        .startsWith("#version 330")
        .isEqualTo(Shaders.GLSL_330.file("doodle.vert"));
    assertThat(Shaders.GLSL_ES_300.vertex(Doodle.DEFAULT.withHash(PortableHash.DEFAULT)))
        .startsWith("#version 300 es")
        .contains("portableOffset");
    assertThat(Shaders.GLSL_330.file("Doodle.hlsl")).isNotEmpty().doesNotContain("#version");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shaders.GLSL_330.file("doodle.vs"))
        .withMessageContainingAll("doodle.vs", "doodle.vert");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shaders.GLSL_330.vertex(Doodle.DEFAULT.withHash((point, gpu) -> {})))
        .withMessageContaining("hash");
  }

  @Test
  void valuesDescribeThemselves() {
    Sprite sprite = Sprite.of(TEXTURE).withMesh(MeshShape.grid(2, 3));
    assertThat(sprite.toString()).contains("1 x 2", "BILINEAR", "grid(2, 3)");
    assertThat(sprite.mesh()).hasToString("Mesh[vertices=12, triangles=12]");
    assertThat(Scene.of(40, 200, sprite).withTime(1.5f))
        .hasToString("Scene[40 x 200, time=1.5, sprites=1, Camera[size=1.0, x=0.0, y=0.0]]");
  }

  @Test
  void aDescriptionNamesWhatIsNotTheDefault() {
    assertThat(Doodle.DEFAULT)
        .hasToString("Doodle[SNAPPED, noiseScale 0.015, noiseSnap 0.2, hash random3]");
    assertThat(Doodle.DEFAULT.withHash(PortableHash.of(7)).withRange(Doodle.Range.UNIT).toString())
        .endsWith("hash portable(seed 7, loop 0), range UNIT]");
    assertThat(TextureHash.of(TEXTURE, 3)).hasToString("texture(1 x 2, tilesPerUnit 3.0)");
    assertThat(TEXTURE.withMipmaps(true).toString()).contains("BILINEAR, mipmaps");
  }

  private static float[] moved(Matrix matrix, float x, float y, float z) {
    Position p = new Position();
    p.set(x, y, z, 1);
    Gpu.IEEE.arithmetic().transform(matrix, p);
    return new float[] {p.x, p.y, p.z, p.w};
  }
}
