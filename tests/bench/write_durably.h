#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <string>

namespace wastefs::bench {

// Replaces a file of up to 1 MiB with its own bytes: write, sync, rename, sync the folder.
inline bool RewriteDurably(const std::string& path) {
  static char bytes[1 << 20];
  const std::string temporary = path + ".new";
  const int from = open(path.c_str(), O_RDONLY);
  const int to = open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
  const int folder = open(path.substr(0, path.rfind('/')).c_str(), O_RDONLY);
  const ssize_t size = read(from, bytes, sizeof bytes);
  const bool is_done = size >= 0 && write(to, bytes, static_cast<std::size_t>(size)) == size &&
                       fsync(to) == 0 && std::rename(temporary.c_str(), path.c_str()) == 0 &&
                       fsync(folder) == 0;
  for (const int descriptor : {from, to, folder}) close(descriptor);
  return is_done;
}

}  // namespace wastefs::bench
