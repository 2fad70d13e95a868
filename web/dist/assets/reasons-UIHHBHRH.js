/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-OW4WBMHI.js";import"./chunk-T7TDRXLO.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
