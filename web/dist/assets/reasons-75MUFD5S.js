/*! Bundled libraries and their licences: /notices.txt */
import{a,b}from"./chunk-236HCZZE.js";import"./chunk-5ZQTV6CJ.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{b as explainServerError,a as reasonSentences};
