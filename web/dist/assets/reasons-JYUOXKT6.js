/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-NSY6QLK6.js";import"./chunk-5AQFJI43.js";import"./chunk-3ZZ2QAFO.js";import"./chunk-5OVNYC3S.js";export{a as explainServerError};
