package hanoi.test.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import hanoi.io.text.MessageText;
import hanoi.test.run.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Unpacks a student's zip file. It makes only plain files, and none outside its folder. */
final class ZipArchive {
  private static final int MAX_MIB = 64;
  private static final int MAX_ENTRIES = 10_000;

  private ZipArchive() {}

  static boolean isZip(Path file) {
    return Ascii.toLowerCase(file.toString()).endsWith(".zip") && Files.isRegularFile(file);
  }

  /**
   * Returns a new folder of the workspace with the archive's files.
   *
   * @throws IOException if the archive is damaged, is too large or has a name that leads outside
   */
  static Path unpack(Path archive, Workspace workspace) throws IOException {
    Path folder = workspace.newFolder();
    try (ZipFile zip = open(archive)) {
      if (zip.size() > MAX_ENTRIES) {
        throw new ZipException("it has over " + MAX_ENTRIES + " entries");
      }
      int bytesLeft = MAX_MIB << 20;
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName().replace('\\', '/'); // as some tools on Windows write it
        Path file = folder.resolve(name).normalize();
        if (name.endsWith("/")) {
          continue;
        }
        if (!file.startsWith(folder) || file.equals(folder)) {
          throw new ZipException(MessageText.quoted(name) + " would lie outside its folder");
        }
        try (InputStream content = zip.getInputStream(entry)) {
          byte[] bytes = content.readNBytes(bytesLeft + 1); // the stated size may be false
          bytesLeft -= bytes.length;
          if (bytesLeft < 0) {
            throw new ZipException("it holds over " + MAX_MIB + " MiB");
          }
          workspace.write(file, bytes);
        }
      }
      return folder;
    } catch (InvalidPathException e) {
      workspace.delete(folder);
      throw new ZipException("it has a name that no file can have");
    } catch (IOException e) {
      workspace.delete(folder);
      throw e;
    }
  }

  /** Windows writes names in the local code page, which a zip file does not name. */
  private static ZipFile open(Path archive) throws IOException {
    try {
      return new ZipFile(archive.toFile(), UTF_8);
    } catch (ZipException notUtf8) {
      return new ZipFile(archive.toFile(), ISO_8859_1);
    }
  }
}
