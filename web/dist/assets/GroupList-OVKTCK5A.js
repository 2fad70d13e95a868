/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-B6PO5UXX.js";import"./chunk-37R6BPAB.js";import"./chunk-JHEQWQUO.js";import"./chunk-PGD4MUPB.js";import"./chunk-ME6UHDWX.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
