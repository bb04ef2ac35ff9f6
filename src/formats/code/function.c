// Writes a curve as a function, in any dialect.
#include "fit/measure.h"
#include "formats/code/plan.h"
#include "formats/code/program.h"
#include "formats/export/quote.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Python allows 100 levels of blocks, and the others a few more.
enum { DEEPEST_BLOCK = 90 };

typedef struct {
    Plan plan;
    Text taken; // the chosen names, each between spaces
    size_t numbered_count;
} FunctionWriter;

static bool take_name(FunctionWriter *writer, const char *name) {
    if (strstr(writer->taken.bytes, FILL(writer->plan.out, " $1 ", name)))
        return false;
    text_append_format(&writer->taken, "%s ", name);
    return true;
}

static bool is_angle(const Plan *plan, NodeId id) {
    const Node *nodes = plan->program->nodes;
    for (NodeId reader = id + 1; reader < plan->program->count && reader < id + 8; reader++)
        if ((nodes[reader].op == OP_SIN || nodes[reader].op == OP_COS) && nodes[reader].operand[0] == id)
            return true;
    return false;
}

// Names such as t2 for a square, u for what counts down, and otherwise the alphabet.
static const char *choose_name(FunctionWriter *writer, NodeId id) {
    const Plan *plan = &writer->plan;
    const Node *nodes = plan->program->nodes, *node = &nodes[id];
    const int factors = node_factors(nodes, id);
    const char *base = factors ? expression_reading(plan, node->operand[0]) : "";
    const char *preferred = strlen(base) == 1    ? arena_format(&plan->out->arena, "%s%d", base, factors)
                            : is_angle(plan, id) ? "angle"
                            : node->op == OP_EXP || node->op == OP_EXP2 ? "envelope"
                                                                        : NULL;
    if (preferred && take_name(writer, preferred))
        return preferred;
    const bool counts_down = node->op == OP_SUBTRACT && nodes[node->operand[0]].op == OP_CONSTANT;
    const char *letters = FILL(plan->out, "$1abcdfghkmnpqrs",
                               counts_down                                     ? "uvw"
                               : node->op == OP_CLAMP || node->op == OP_SELECT ? "xyz"
                                                                               : "");
    for (; *letters; letters++) {
        const char *letter = arena_copy_text(&plan->out->arena, letters, 1);
        if (take_name(writer, letter))
            return letter;
    }
    return arena_format(&plan->out->arena, "part%zu", ++writer->numbered_count);
}

static void write_scope(FunctionWriter *writer, ScopeId scope, NodeId result, const char *variable);

static bool is_branching(const Plan *plan, NodeId id, bool returns) {
    const ValuePlan *value = &plan->values[id];
    return plan->program->nodes[id].op == OP_SELECT && value->is_tail && (returns || value->is_statement);
}

static void write_assignments(FunctionWriter *writer, NodeId select, const char *variable) {
    const Plan *plan = &writer->plan;
    CodeText *out = plan->out;
    const Grammar *grammar = out->dialect->grammar;
    const Node *nodes = plan->program->nodes;
    code_open(out, FILL(out, grammar->if_head, expression_reading(plan, nodes[select].operand[0])));
    for (;;) {
        const NodeId otherwise = nodes[select].operand[2];
        write_scope(writer, branch_scope(select, 1), nodes[select].operand[1], variable);
        if (!is_branching(plan, otherwise, true) || plan->scopes[branch_scope(select, 2)].first_named)
            break;
        select = otherwise;
        code_reopen(out,
                    FILL(out, grammar->else_if_head, expression_reading(plan, nodes[select].operand[0])));
    }
    code_reopen(out, "else");
    write_scope(writer, branch_scope(select, 2), nodes[select].operand[2], variable);
    code_close(out);
}

static void write_declarations(FunctionWriter *writer, ScopeId scope) {
    const Plan *plan = &writer->plan;
    CodeText *out = plan->out;
    for (NodeId next = plan->scopes[scope].first_named; next; next = plan->values[next - 1].next_named) {
        const NodeId id = next - 1;
        ValuePlan *value = &plan->values[id];
        value->name = id == plan->time ? "t" : choose_name(writer, id);
        if (value->is_statement && out->dialect->unset)
            code_statement(out, FILL(out, out->dialect->unset, value->name));
        if (value->is_statement)
            write_assignments(writer, id, value->name);
        else if (id == plan->time)
            code_statement(out, FILL(out, "t = $1", expression_computing(plan, id)));
        else
            code_declare(out, value->name, expression_computing(plan, id));
    }
}

static void write_early_return(FunctionWriter *writer, NodeId select) {
    const Plan *plan = &writer->plan;
    const NodeId *operand = plan->program->nodes[select].operand;
    const char *test = expression_reading(plan, operand[0]);
    if (!plan->scopes[branch_scope(select, 1)].first_named && !is_branching(plan, operand[1], true)) {
        code_return_if(plan->out, test, expression_reading(plan, operand[1]));
        return;
    }
    code_open(plan->out, FILL(plan->out, plan->out->dialect->grammar->if_head, test));
    write_scope(writer, branch_scope(select, 1), operand[1], NULL);
    code_close(plan->out);
}

// The result goes into the variable, or without one is returned.
static void write_scope(FunctionWriter *writer, ScopeId scope, NodeId result, const char *variable) {
    const Plan *plan = &writer->plan;
    if (plan->out->deepest > DEEPEST_BLOCK)
        return;
    write_declarations(writer, scope);
    for (; !variable && is_branching(plan, result, true); result = plan->program->nodes[result].operand[2]) {
        write_early_return(writer, result);
        write_declarations(writer, branch_scope(result, 2));
    }
    if (plan->out->deepest > DEEPEST_BLOCK)
        return;
    if (!variable)
        code_return(plan->out, expression_reading(plan, result));
    else if (is_branching(plan, result, false))
        write_assignments(writer, result, variable);
    else
        code_statement(plan->out, FILL(plan->out, "$1 = $2", variable, expression_reading(plan, result)));
}

static bool write_body(CodeText *out, const Curve *program, const SplineCode *splines, Error *error) {
    if (splines->whole) {
        spline_write_body(out, splines, splines->whole);
        return true;
    }
    FunctionWriter writer = {0};
    text_set(&writer.taken, " ");
    const bool is_planned = plan_make(&writer.plan, out, program, splines);
    const size_t most = out->dialect->most_variables,
                 needed = writer.plan.name_count + splines->splines.count;
    if (is_planned)
        write_scope(&writer, 0, (NodeId)program->count - 1, NULL);
    plan_free(&writer.plan);
    text_free(&writer.taken);
    if (!is_planned || out->deepest > DEEPEST_BLOCK)
        return error_set(error, "the curve's conditions are nested too deeply to write as code");
    return most == 0 || needed <= most ||
           error_set(error, "the curve needs %zu variables, and the language allows about %zu", needed, most);
}

static void open_function(CodeText *out, ExportJob *job, size_t index, const char *name) {
    const Dialect *dialect = out->dialect;
    const char *duration = job_duration_comment(job, index);
    Text original = quote_source(&job->sources[index]), summary = {0};
    quote_comment(&summary, original.bytes);
    if (summary.length > 0 && !dialect->has_docstring)
        code_comment(out, summary.bytes);
    if (duration)
        code_comment(out, duration);
    if (dialect->name_clash && strcmp(name, dialect->default_name) == 0)
        code_comment(out, dialect->name_clash);
    if (dialect->decorator)
        code_line(out, dialect->decorator);
    code_open_function(out, dialect->function, name, "t");
    if (summary.length > 0 && dialect->has_docstring)
        code_line(out, FILL(out, "\"\"\"$1\"\"\"", summary.bytes));
    text_free(&original);
    text_free(&summary);
}

// Whether the import is needed is known only at the end, so its place is kept.
static void insert_import(CodeText *out, size_t offset, int depth) {
    if (!out->uses_library)
        return;
    out->uses_library = false;
    CodeText import = {out->dialect, .depth = depth};
    code_line(&import, out->dialect->import);
    code_gap(&import);
    text_replace(&out->text, (Span){offset, 0}, import.text.bytes, import.text.length);
    code_free(&import);
}

static bool write_function(CodeText *out, ExportJob *job, size_t index, Error *error) {
    const Dialect *dialect = out->dialect;
    Curve *program = program_make(&job->samplings[index], dialect, error);
    if (!program)
        return false;
    const char *name = job_identifier(job, index, dialect);
    const int depth = out->depth;
    if (dialect->nests_helpers)
        open_function(out, job, index, name);
    const size_t body_offset = out->text.length;
    const SplineCode splines = spline_write_helpers(out, program, name);
    if (!dialect->nests_helpers)
        open_function(out, job, index, name);
    const bool written = write_body(out, program, &splines, error);
    while (out->depth > depth)
        code_close(out);
    if (dialect->nests_helpers)
        insert_import(out, body_offset, depth + 1);
    if (written)
        job_record(job, NULL, measure_error(&job->samplings[index], program, dialect->precision));
    free(splines.splines.items);
    curve_free(program);
    return written;
}

bool code_write(ExportJob *job, Error *error) {
    const Dialect *dialect = job->target->dialect;
    CodeText out = {.dialect = dialect};
    if (dialect->advice)
        code_comment(&out, dialect->advice);
    if (dialect->enclosure)
        code_open(&out, dialect->enclosure);
    bool written = true;
    for (size_t i = 0; written && i < job->count; i++) {
        if (i > 0)
            code_gap(&out);
        written = write_function(&out, job, i, error);
    }
    if (dialect->enclosure)
        code_close(&out);
    insert_import(&out, 0, 0);
    text_append(&job->export->text, text_of(&out.text));
    job->has_unit_time = dialect->has_unit_time;
    snprintf(job->remark, sizeof job->remark, ", all from %srounding",
             dialect->precision != PRECISION_DOUBLE ? "32-bit " : "");
    code_free(&out);
    return written;
}
