package io.github.doodleraster.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.read.ImportSettings.Alignment;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.TextureAlpha;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The schema and the manual say what the reader does. */
class SchemaTest {
  private static final Map<String, List<String>> DEFINITIONS =
      Map.ofEntries(
          Map.entry("camera", SceneKeys.CAMERA),
          Map.entry("light", SceneKeys.LIGHT),
          Map.entry("sprite", SceneKeys.SPRITE),
          Map.entry("sheet", SceneKeys.SHEET),
          Map.entry("boil", SceneKeys.BOIL),
          Map.entry("blend", SceneKeys.BLEND),
          Map.entry("explicitMesh", SceneKeys.EXPLICIT_MESH),
          Map.entry("gridMesh", SceneKeys.GRID_MESH),
          Map.entry("tightMesh", SceneKeys.TIGHT_MESH),
          Map.entry("sineHash", SceneKeys.SINE_HASH),
          Map.entry("hashInput", SceneKeys.HASH_INPUT),
          Map.entry("portableHash", SceneKeys.PORTABLE_HASH),
          Map.entry("textureHash", SceneKeys.TEXTURE_HASH));

  private static Node schema;

  @BeforeAll
  static void readSchema() throws Exception {
    schema = JsonParser.parse(Path.of(SceneFiles.class.getResource("scene.schema.json").toURI()));
  }

  @Test
  void theSchemaHasTheReadersKeysAndNoOthers() throws IOException {
    assertKeys(schema, SceneKeys.SCENE);
    for (Map.Entry<String, List<String>> entry : DEFINITIONS.entrySet()) {
      assertKeys(schema.get("$defs").get(entry.getKey()), entry.getValue());
    }
  }

  @Test
  void theSchemaHasTheReadersNamedValues() throws IOException {
    Node sprite = schema.get("$defs").get("sprite").get("properties");
    assertValues(schema.get("properties").get("colorSpace"), ColorSpace.values());
    assertValues(schema.get("$defs").get("wrap"), Wrap.values());
    assertValues(schema.get("$defs").get("filter"), Filter.values());
    assertValues(sprite.get("uvOrigin"), UvOrigin.values());
    assertValues(sprite.get("alignment"), Alignment.values());
    assertValues(sprite.get("material"), Material.values());
    assertValues(sprite.get("blend").get("anyOf").items().get(0), SceneKeys.NamedBlend.values());
    assertValues(schema.get("$defs").get("factors").get("items"), BlendFactor.values());
    assertValues(sprite.get("textureAlpha"), TextureAlpha.values());
    assertValues(sprite.get("motion"), Doodle.Motion.values());
    assertValues(sprite.get("hashRange"), Doodle.Range.values());
    assertValues(sprite.get("hashSpace"), Doodle.Space.values());
    assertValues(sprite.get("flipOrder"), Doodle.FlipOrder.values());
  }

  @Test
  void theManualNamesEveryKey() throws IOException {
    String manual = Files.readString(Path.of("docs", "scene-files.md"));
    Stream.concat(SceneKeys.SCENE.stream(), DEFINITIONS.values().stream().flatMap(List::stream))
        .forEach(key -> assertThat(manual).containsAnyOf("`" + key + "`", "\"" + key + "\":"));
  }

  private static void assertKeys(Node object, List<String> keys) throws IOException {
    assertThat(object.get("properties").members().keySet()).containsExactlyElementsOf(keys);
    assertThat(object.flag("additionalProperties", true)).isFalse();
  }

  private static void assertValues(Node property, Enum<?>[] constants) throws IOException {
    assertThat(property.get("enum").items().stream().map(Node::text))
        .containsExactlyElementsOf(Stream.of(constants).map(SceneKeys::nameOf).toList());
  }
}
