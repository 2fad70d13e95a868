/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-2IK4KTTF.js";import"./chunk-F6H3GAVD.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
