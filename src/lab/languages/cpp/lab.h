// Comes before every C and C++ program. instrument.ts inserts these calls; hooks.ts answers them.
#ifdef __cplusplus
extern "C" {
#endif
#define LAB_HOST(name) __attribute__((import_module("lab"), import_name(#name)))

LAB_HOST(start) int lab_host_start(int *line);
LAB_HOST(enter) int lab_host_enter(const char *signature, int defined_at);
LAB_HOST(leave) void lab_host_leave(void);
LAB_HOST(keep) void lab_host_keep(void);
LAB_HOST(tick) void lab_host_tick(void);
// Each of these hands over one value, for the next enter or leave.
LAB_HOST(signed) void lab_signed(long long value);
LAB_HOST(unsigned) void lab_unsigned(unsigned long long value);
LAB_HOST(real) void lab_real(double value);
LAB_HOST(letter) void lab_letter(int value);
LAB_HOST(text) void lab_text(const char *value, unsigned most_bytes);
LAB_HOST(object) void lab_object(const volatile void *address);

// Declared by hand, so that the program sees no name that it did not include itself.
extern struct _IO_FILE *const lab_stdout __asm__("stdout");
int lab_setvbuf(struct _IO_FILE *, char *, int, __SIZE_TYPE__) __asm__("setvbuf");
int lab_getchar(void) __asm__("getchar");

// Clang calls this in every basic block, traced or not: see TICKING in compile.ts.
__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc(void) {
  static unsigned blocks;
  if (++blocks % 65536 == 0) lab_host_tick();
}
#ifdef __cplusplus
}
#endif

// There are no files, so the standard streams stay as they are.
#define freopen(path, mode, stream) (stream)

// Gone from the standard, but not from textbooks.
#define gets lab_gets
static char *lab_gets(char *line) {
  int length = 0, next;
  while ((next = lab_getchar()) >= 0 && next != '\n') line[length++] = next;
  line[length] = 0;
  return next < 0 && length == 0 ? 0 : line;
}

// See printf.ts. A floating-point value is left as it is: there the mistake is real.
#define lab_fit(type, value) \
  _Generic(value, float: value, double: value, long double: value, default: (type)value)
#define lab_narrow(value) lab_fit(int, value)
#define lab_wide(value) lab_fit(long long, value)

static int lab_line, lab_tracing;
static char lab_buffer[65536];

static void lab_set_tracing(int tracing) {
  lab_tracing = tracing;
  if (!tracing) lab_setvbuf(lab_stdout, lab_buffer, 0, sizeof lab_buffer);
}

// While tracing, output is unbuffered, so that it falls between the right calls.
__attribute__((constructor(101))) static void lab_start(void) {
  lab_setvbuf(lab_stdout, 0, 2, 0);
  lab_set_tracing(lab_host_start(&lab_line));
}

static void lab_at(int line) { lab_line = line; }

static void lab_keep(int line) {
  lab_at(line);
  if (lab_tracing) lab_host_keep();
}

static int lab_enter(const char *signature, int defined_at) {
  if (lab_tracing) lab_set_tracing(lab_host_enter(signature, defined_at));
  return lab_line;
}

static void lab_leave(int *caller_line) {
  if (lab_tracing) lab_host_leave();
  lab_line = *caller_line;
}

#ifdef __cplusplus
// GCC's library has this, and contest templates use it.
#define __gcd lab_gcd
namespace std {
template <class T> constexpr T lab_gcd(T a, T b) { return b ? lab_gcd<T>(b, a % b) : a; }
}

template <class T> void lab_show(const T &value) {
  if constexpr (__is_same(T, char)) lab_letter(value);
  else if constexpr (__is_same(T, bool)) lab_text(value ? "true" : "false", -1);
  else if constexpr (__is_unsigned(T)) lab_unsigned(value);
  else if constexpr (__is_integral(T) || __is_enum(T)) lab_signed((long long)value);
  else if constexpr (__is_floating_point(T)) lab_real(value);
  else if constexpr (__is_same(T, char *) || __is_same(T, const char *)) lab_text(value, -1);
  else if constexpr (__is_pointer(T)) lab_object((const volatile void *)value);
  else if constexpr (requires { value.substr(); }) lab_text(value.data(), value.size());
  else lab_object(__builtin_addressof(value));
}

// Prints what a function returned to the lab's own main.
template <class T> void lab_print(const T &value) {
  if constexpr (__is_same(T, char)) __builtin_printf("%c", value);
  else if constexpr (__is_arithmetic(T)) __builtin_printf("%lld", (long long)value);
  else if constexpr (requires { value.c_str(); }) __builtin_printf("%s\n", value.c_str());
  else if constexpr (requires { value.second; }) {
    __builtin_printf("["), lab_print(value.first), __builtin_printf(", ");
    lab_print(value.second), __builtin_printf("]");
  } else if constexpr (requires { value.begin()->c_str(); }) {
    for (const auto &line : value) lab_print(line);
  } else if constexpr (requires { value.begin(); }) {
    int printed = 0;
    __builtin_printf("[");
    for (const auto &item : value) __builtin_printf("%s", printed++ ? ", " : ""), lab_print(item);
    __builtin_printf("]");
  }
}
#else
// Every branch must compile for every type, so each reads the value through its address.
#define lab_show(value)                                                                    \
  _Generic((value), char: lab_letter(*(char *)&(value)), char *: lab_text(*(char **)&(value), -1), \
      const char *: lab_text(*(char **)&(value), -1), float: lab_real(*(float *)&(value)),     \
      double: lab_real(*(double *)&(value)), long double: lab_real(*(long double *)&(value)), \
      unsigned long long: lab_unsigned(*(unsigned long long *)&(value)),                   \
      default: lab_show_bytes(&(value), sizeof(__typeof__(value)), __builtin_classify_type(value)))

static void lab_show_bytes(const void *value, int size, int kind) {
  const int pointer = 5;
  if (kind == pointer) lab_object(*(void **)value);
  else if (kind > pointer) lab_object(value);
  else if (size == 1) lab_signed(*(signed char *)value);
  else if (size == 2) lab_signed(*(short *)value);
  else lab_signed(size == 4 ? *(int *)value : *(long long *)value);
}
#define lab_print(value) __builtin_printf("%lld", (long long)(value))
#endif
