#define BOOST_TEST_MODULE starwright
#include <boost/test/unit_test.hpp>
