#include "server/core/player_name.hpp"

#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/uspoof.h>

#include <stdexcept>

namespace connectn::server {

PlayerName PlayerName::of(std::string_view text) {
  icu::ErrorCode status;
  const icu::LocalUSpoofCheckerPointer checker(uspoof_open(status));
  const icu::Normalizer2* folding = icu::Normalizer2::getNFKCCasefoldInstance(status);
  if (status.isFailure() != 0) throw std::runtime_error(status.errorName());
  const auto skeleton_of = [&](const icu::UnicodeString& name) {
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, name, skeleton, status);
    return skeleton;
  };

  // Capitals and small letters have different doubles, so it is taken before and after folding.
  // That makes `I` an `l`, which `i` has to follow.
  const icu::UnicodeString written = icu::UnicodeString::fromUTF8(text);
  icu::UnicodeString looks = skeleton_of(folding->normalize(skeleton_of(written), status));
  looks.findAndReplace(u"i", u"l").findAndReplace(u" ", u"");
  // The log, links and `admin` write a name after an @, so `@Ada` has to be Ada.
  while (looks.startsWith(u"@") != 0) looks.remove(0, 1);
  if (status.isFailure() != 0) throw std::runtime_error(status.errorName());

  PlayerName name{.text = std::string(text)};
  looks.toUTF8String(name.skeleton);
  return name;
}

}  // namespace connectn::server
