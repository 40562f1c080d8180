/**
 * The scene that suits a lone sprite. Not exported.
 *
 * <p>The wobble grows with the square root of the picture's side, from 2.2 pixels at 256 to 4.5 at
 * 1024, so that it shows on small art and does not shake large art apart. A grid's cells are ten
 * times that move, and could fold only below four times. Any other mesh gets no more wobble than
 * its {@link FoldLimit}.
 */
package io.github.doodleraster.sprite.fit;
