/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-QKMSWZJC.js";import"./chunk-XREHLIYC.js";import"./chunk-5AQFJI43.js";import"./chunk-3ZZ2QAFO.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
