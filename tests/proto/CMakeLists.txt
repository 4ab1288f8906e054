connectn_test(proto_tests
  SOURCES addresses_test.cpp line_framer_test.cpp message_codec_test.cpp request_codec_test.cpp
  LIBRARIES connectn_proto)
