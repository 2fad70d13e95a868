/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-BBX7S24Z.js";import"./chunk-IUPU3GTB.js";import"./chunk-IFCSCCTP.js";import"./chunk-3FMPJQSZ.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
