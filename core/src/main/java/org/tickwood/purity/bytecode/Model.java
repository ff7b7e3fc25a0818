package org.tickwood.purity.bytecode;

import java.util.List;

/**
 * What a library method does, as {@code library.txt} says it.
 *
 * @param owner the type in whose section it stands
 * @param steps each a list of words
 */
record Model(Class<?> owner, List<List<String>> steps) {}
