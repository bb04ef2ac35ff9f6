// Resolver files, which say how sets of tokens and the contexts of modifiers are merged, and in what order.
#include "base/encoding.h"
#include "base/path.h"
#include "formats/import/token_tree.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NESTED_SETS = 16 };

bool is_resolver(const json_t *root) {
    return json_is_array(json_object_get(root, "resolutionOrder"));
}

// Only token files, and only by a path from the resolver's own folder.
static bool may_read(const Resolver *resolver, const char *path, Error *error) {
    static const char *const extensions[] = {".json", ".json5", ".jsonc", ".tokens"};
    bool is_tokens = false;
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        is_tokens |= path_has_extension(path, extensions[i]);
    if (!is_tokens || strchr(path, ':') || strchr("/\\", *path))
        return error_set(error, "only token files with a relative path are read");
    if (resolver->bytes_read >= (size_t)IMPORT_MAX_MIB << 20)
        return error_set(error, "the files before it reach the limit of %d MiB", IMPORT_MAX_MIB);
    return resolver->collector->options.files ||
           error_set(error, "it is another file; open that one instead");
}

// NULL if it cannot be read.
static json_t *read_file(Resolver *resolver, const char *relative, Error *error) {
    Collector *collector = resolver->collector;
    Text path = {0}, bytes = {0}, text = {0};
    text_append_format(&path, "%.*s%s", (int)(path_name(collector->path) - collector->path), collector->path,
                       relative);
    const bool is_text =
        may_read(resolver, relative, error) &&
        collector->options.files->read(collector->options.files, path.bytes, &bytes, error) &&
        (encoding_decode(text_of(&bytes), bytes.length, &text) || error_set(error, "it is not text"));
    resolver->bytes_read += bytes.length;
    resolver->document.budget += 16 * bytes.length;
    collector_allow(collector, bytes.length);
    TreeBuilder *builder = memory_new(1, sizeof *builder);
    builder_start(builder, text_of(&text));
    ReadStatus status = is_text ? READ_MORE : READ_FAILED;
    while (status == READ_MORE)
        status = builder_step(builder, error);
    json_t *root = status == READ_DONE ? json_incref(builder_root(builder)) : NULL;
    builder_free(builder);
    free(builder);
    text_free(&path);
    text_free(&bytes);
    text_free(&text);
    return root;
}

// Notes what cannot be found, once, and returns NULL.
static json_t *follow_reference(Resolver *resolver, const char *reference) {
    const size_t length = strcspn(reference, "#");
    Text path = {0};
    text_append_bytes(&path, reference, length);
    Error error = {0};
    if (length > 0 && !json_object_get(resolver->files, path.bytes)) {
        json_t *root = read_file(resolver, path.bytes, &error);
        json_object_set_new_nocheck(resolver->files, path.bytes, root ? root : json_null());
    }
    TokenTree file = {.root = length > 0 ? json_object_get(resolver->files, path.bytes)
                                         : resolver->document.root};
    text_free(&path);
    json_t *found = json_is_null(file.root) ? NULL : file.root;
    if (found && strlen(reference + length) > 1 && !(found = tokens_point(&file, reference + length)))
        error = file.fault;
    if (*error.message)
        collector_skip(resolver->collector, reference, "%s", error.message);
    return found;
}

static json_t *without_reference(Resolver *resolver, json_t *node) {
    const char *reference = json_string_value(json_object_get(node, "$ref"));
    return reference ? follow_reference(resolver, reference) : node;
}

// A source is a list of sources, a set that has such a list, or a tree of tokens.
static void merge_source(Resolver *resolver, json_t *tokens, json_t *source, int depth) {
    TokenTree *document = &resolver->document;
    if (document->budget == 0)
        return;
    document->budget--;
    json_t *target = without_reference(resolver, source);
    json_t *list = json_is_array(target) ? target : json_object_get(target, "sources");
    if (depth > MOST_NESTED_SETS) {
        collector_skip(resolver->collector, "the rest", "its sets go round in a circle, or over %d deep",
                       MOST_NESTED_SETS);
        document->budget = 0;
    } else if (json_is_array(list)) {
        for (size_t i = 0; i < json_array_size(list); i++)
            merge_source(resolver, tokens, json_array_get(list, i), depth + 1);
    } else if (json_is_object(target) && !tokens_merge(document, tokens, target)) {
        collector_skip(resolver->collector, "the rest", "%s", document->fault.message);
        document->budget = 0;
    }
}

// The modifier's default context or, if `*choice` counts down to one of its others, that one.
static json_t *choose_context(const json_t *item, const json_t *modifier, size_t *choice, Text *label) {
    json_t *contexts = json_object_get(modifier, "contexts"), *context;
    const char *key, *usual = json_string_value(json_object_get(modifier, "default"));
    if (!usual || !json_object_get(contexts, usual))
        usual = json_object_iter_key(json_object_iter(contexts));
    json_object_foreach(contexts, key, context) {
        if (*choice == 0 || strcmp(key, usual) == 0 || --*choice > 0)
            continue;
        const char *name =
            json_string_value(json_object_get(item, json_object_get(item, "name") ? "name" : "$ref"));
        text_append_format(label, " (%.60s: %.60s)", name ? path_name(name) : "context", key);
        return context;
    }
    return usual ? json_object_get(contexts, usual) : NULL;
}

json_t *resolver_tokens(Resolver *resolver, size_t choice, Text *label) {
    const json_t *order = json_object_get(resolver->document.root, "resolutionOrder");
    json_t *tokens = json_object();
    resolver->files = resolver->files ? resolver->files : json_object();
    text_clear(label);
    for (size_t i = 0; i < json_array_size(order); i++) {
        json_t *item = json_array_get(order, i), *target = without_reference(resolver, item);
        const bool is_modifier = json_is_object(json_object_get(target, "contexts"));
        merge_source(resolver, tokens, is_modifier ? choose_context(item, target, &choice, label) : target,
                     0);
    }
    if (choice == 0 && resolver->document.budget > 0)
        return tokens;
    json_decref(tokens);
    return NULL;
}
