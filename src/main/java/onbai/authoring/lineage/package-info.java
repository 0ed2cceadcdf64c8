/** Works out which known lesson or item each one of a draft continues, so that no edit costs a learner their history. */
package onbai.authoring.lineage;
