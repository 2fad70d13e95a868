/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-VDO3RBM3.js";import"./chunk-3FMPJQSZ.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
