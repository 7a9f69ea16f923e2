#include "codec/wasteland/shop.h"

#include <algorithm>

#include "codec/io/error.h"

namespace wastefs::wasteland {

bool IsShopBody(ByteView body) { return AsText(body).starts_with("\x60\x60\x60"); }

void Shop::Assign(ByteView decoded) {
  if (!IsShopBody(decoded)) Fail(Code::kDamaged, "a shop list begins with the bytes 60 60 60");
  std::copy(decoded.begin(), decoded.end(), body_.begin());
}

}  // namespace wastefs::wasteland
