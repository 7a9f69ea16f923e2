#pragma once

#include <cstddef>

// As much of iconv as codec/io/code_page.cc uses, on the code pages of Windows.
using iconv_t = struct CodePagePair*;

iconv_t iconv_open(const char* to, const char* from);
std::size_t iconv(iconv_t pair, char** in, std::size_t* in_left, char** out, std::size_t* out_left);
int iconv_close(iconv_t pair);
