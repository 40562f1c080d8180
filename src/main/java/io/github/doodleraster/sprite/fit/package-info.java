/** The scene that suits a lone sprite. Not exported. */
package io.github.doodleraster.sprite.fit;
