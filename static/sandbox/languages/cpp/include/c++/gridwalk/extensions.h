// Stands in for GNU's <ext/...> headers. A template may name these types, but nothing can use them.
#pragma once
#include <functional>
#include <gridwalk/helpers.h>
namespace __gnu_pbds {
struct null_type;
struct null_mapped_type;
struct rb_tree_tag;
struct splay_tree_tag;
struct ov_tree_tag;
struct pairing_heap_tag;
template <class...> class tree_order_statistics_node_update;
template <class, class, class = void, class = void,
          template <class...> class = tree_order_statistics_node_update, class = void>
class tree;
template <class...> class gp_hash_table;
template <class...> class cc_hash_table;
namespace detail {}
}
namespace __gnu_cxx {
template <class...> class rope;
typedef rope<char> crope;
}
