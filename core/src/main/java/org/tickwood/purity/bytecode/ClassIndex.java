package org.tickwood.purity.bytecode;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;

/**
 * Which classes extend which, in one part of a folder or jar. It is made from the heads of the
 * class files, without loading any class.
 */
final class ClassIndex {
  private static final String SUFFIX = ".class";
  private static final int INVOKE_DYNAMIC = 18;

  /** By the internal name of a type, those of the types that name it as a supertype. */
  private final Map<String, List<String>> children = new HashMap<>();

  /** By the internal name of an interface, those of the classes that write lambdas for it. */
  private final Map<String, List<String>> lambdaHosts = new HashMap<>();

  /** Reads the classes whose path within the folder or jar starts with a prefix. */
  ClassIndex(File root, String prefix) throws IOException {
    if (root.isDirectory()) {
      addFolder(new File(root, prefix));
      return;
    }
    try (ZipFile jar = new ZipFile(root)) {
      for (Enumeration<? extends ZipEntry> all = jar.entries(); all.hasMoreElements(); ) {
        ZipEntry entry = all.nextElement();
        String name = entry.getName();
        // Without a prefix, the classes of the unnamed package are meant.
        boolean isMeant = prefix.isEmpty() ? name.indexOf('/') < 0 : name.startsWith(prefix);
        if (isMeant && name.endsWith(SUFFIX)) {
          add(jar.getInputStream(entry));
        }
      }
    }
  }

  List<String> childrenOf(String type) {
    return children.getOrDefault(type, List.of());
  }

  List<String> lambdaHostsOf(String type) {
    return lambdaHosts.getOrDefault(type, List.of());
  }

  private void addFolder(File folder) throws IOException {
    String[] names = folder.list();
    if (names == null) {
      return;
    }
    Arrays.sort(names);
    for (String name : names) {
      if (name.endsWith(SUFFIX)) {
        add(new FileInputStream(new File(folder, name)));
      } else if (name.indexOf('.') < 0) {
        addFolder(new File(folder, name));
      }
    }
  }

  private void add(InputStream file) throws IOException {
    try (file) {
      ClassReader reader = new ClassReader(file.readAllBytes());
      String name = reader.getClassName();
      put(children, String.valueOf(reader.getSuperName()), name);
      for (String implemented : reader.getInterfaces()) {
        put(children, implemented, name);
      }
      char[] buffer = new char[reader.getMaxStringLength()];
      for (int item = 1; item < reader.getItemCount(); item++) {
        int offset = reader.getItem(item);
        if (offset > 0 && reader.readByte(offset - 1) == INVOKE_DYNAMIC) {
          int nameAndType = reader.getItem(reader.readUnsignedShort(offset + 2));
          Type made = Type.getReturnType(reader.readUTF8(nameAndType + 2, buffer));
          put(lambdaHosts, made.getInternalName(), name);
        }
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
      throw new IOException("a class file is damaged or too new", unreadable);
    }
  }

  private static void put(Map<String, List<String>> index, String key, String name) {
    List<String> names = index.get(key);
    if (names == null) {
      names = new ArrayList<>(2);
      index.put(key, names);
    }
    if (names.isEmpty() || !names.get(names.size() - 1).equals(name)) {
      names.add(name);
    }
  }
}
