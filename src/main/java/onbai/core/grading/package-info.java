/** The question types, and the rules that turn an answer into a verdict. Pure: no framework, database or clock. */
package onbai.core.grading;
